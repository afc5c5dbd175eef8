import TesseraLayout
import TesseraUIKit
import Testing

@testable import TesseraDriver

/// What the app pushes and presents.
@MainActor @Suite struct FlowTests {
    @Test func aPushShowsItsControllerAndBackPopsIt() throws {
        let detail = Page("Detail")
        let home = Page("Home")
        home.navigationItem.rightBarButtonItem = UIBarButtonItem(
            systemItem: .add, primaryAction: UIAction { _ in home.show(detail, sender: nil) })
        let phone = Phone { UINavigationController(rootViewController: home) }
        try phone.tap("Add")
        #expect(phone.texts == ["Detail"])
        try phone.tap("Back")
        #expect(phone.texts == ["Home"])
        #expect(
            home.calls == ["appear", "disappear", "appear"] && detail.calls == ["appear", "disappear popped"])
    }

    @Test func aScreenWithNoNavigationControllerIsLentOne() throws {
        weak var page: Page?
        let home = Page(
            "Home",
            [
                button("Next") {
                    page?.navigationController?.pushViewController(Page("Detail"), animated: true)
                }
            ])
        page = home
        let phone = Phone { home }
        let lent = LentNavigationController.lend(to: home)
        #expect(phone.texts == ["Next"])
        try phone.tap("Next")
        #expect(phone.texts == ["Detail"] && lent.viewControllers.count == 2)
        #expect(phone.platform.standIns.contains { $0.subject == "navigation controller" })
    }

    @Test func aTabShowsItsController() throws {
        let tabs = UITabBarController()
        tabs.viewControllers = [Page("One", [button("First")]), Page("Two", [button("Second")])]
        let phone = Phone { tabs }
        try phone.tap("Two")
        #expect(tabs.selectedIndex == 1 && phone.texts.contains("Second") && !phone.texts.contains("First"))
    }

    @Test(arguments: [UIModalPresentationStyle.fullScreen, .overFullScreen, .pageSheet])
    func onlyAFullScreenMakesItsPresenterDisappear(style: UIModalPresentationStyle) throws {
        let home = Page("Home", [button("Behind")])
        let modal = Page(nil, [button("Close") { home.dismiss(animated: true) }])
        modal.modalPresentationStyle = style
        let phone = Phone { home }
        home.present(modal, animated: true) { modal.calls.append("completion") }
        phone.settle()
        #expect(modal.presentingViewController === home && phone.refusal(of: "Behind") != "it was tapped")
        try phone.tap("Close", "Behind")
        #expect(home.calls == (style == .fullScreen ? ["appear", "disappear", "appear"] : ["appear"]))
        #expect(modal.calls == ["appear", "completion", "disappear dismissed"])
    }

    @Test func aSheetRestsAtItsDetentAndHasTheList() throws {
        let home = Rows()
        let sheet = Rows()
        let phone = Phone { home }
        home.present(sheet, animated: true)
        phone.settle()
        #expect(
            sheet.view.convert(sheet.view.bounds, to: nil) == CGRect(x: 0, y: 60, width: 400, height: 740))
        #expect(
            sheet.view.isDescendant(of: phone.window.frontLayer)
                && !home.view.isDescendant(of: phone.window.frontLayer))

        // A detent counts from the safe area, and a sheet that is not full floats 8 points in.
        sheet.sheetPresentationController?.detents = [.custom { _ in 200 }, .large()]
        phone.settle()
        #expect(
            sheet.view.convert(sheet.view.bounds, to: nil) == CGRect(x: 8, y: 570, width: 384, height: 222))
        sheet.isModalInPresentation = true
        try phone.tap("backdrop")
        #expect(home.presentedViewController === sheet)
        sheet.isModalInPresentation = false
        try phone.tap("backdrop")
        #expect(home.presentedViewController == nil)
    }

    @Test func anAlertsActionRunsOnceItHasGone() throws {
        let home = Page(nil, [button("Behind")])
        let phone = Phone { home }
        let alert = UIAlertController(title: "Rename", message: nil, preferredStyle: .alert)
        var result: String?
        alert.addTextField { $0.placeholder = "Name" }
        alert.addAction(
            UIAlertAction(title: "Save", style: .default) { _ in
                result = "\(alert.textFields?[0].text ?? "") \(home.presentedViewController == nil)"
            })
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        home.present(alert, animated: true)
        phone.settle()
        #expect(
            phone.refusal(of: "Behind")
                == #"'Behind' is covered by UIAlertController; these can be tapped: "Name", "Cancel", "Save""#
        )
        try phone.enter("Ada", in: "Name")
        try phone.tap("Save")
        #expect(result == "Ada true" && phone.texts == ["Behind"])
    }

    @Test func aCustomPresentationIsPlacedByTheAppsAnimator() {
        final class Drawer: NSObject, UIViewControllerTransitioningDelegate, PresentationAnimatorCallback,
            UIViewControllerAnimatedTransitioning
        {
            func animationController(
                forPresented: UIViewController, presenting: UIViewController, source: UIViewController
            ) -> (any UIViewControllerAnimatedTransitioning)? { self }
            func transitionDuration(using: (any UIViewControllerContextTransitioning)?) -> TimeInterval {
                0.3
            }
            func animateTransition(using context: any UIViewControllerContextTransitioning) {
                context.view(forKey: .to)?.frame.size.width = context.containerView.bounds.width / 2
            }
        }
        let drawer = Drawer()
        let home = Page()
        let menu = Page()
        menu.modalPresentationStyle = .custom
        menu.transitioningDelegate = drawer
        let phone = Phone { home }
        home.present(menu, animated: true)
        phone.settle()
        withExtendedLifetime(drawer) {
            #expect(menu.view.frame == CGRect(x: 0, y: 0, width: 200, height: 800))
        }
    }

    @Test func anAccessoryLiesAboveTheHomeIndicatorWhileItsFieldIsEdited() throws {
        let field = UITextField()
        let bar = UIToolbar(frame: CGRect(x: 0, y: 0, width: 320, height: 48))
        bar.items = [
            UIBarButtonItem(systemItem: .done, primaryAction: UIAction { _ in field.resignFirstResponder() })
        ]
        field.placeholder = "Amount"
        field.inputAccessoryView = bar
        let phone = Phone { Page(nil, [field]) }
        try phone.tap("Amount")
        #expect(bar.convert(bar.bounds, to: nil) == CGRect(x: 0, y: 722, width: 400, height: 48))
        try phone.tap("Done")
        #expect(bar.window == nil && !field.isEditing)
    }

    @Test func aMenuOpensItsSubmenusAndAPopUpButtonTakesTheChoice() throws {
        var chosen: [String] = []
        func action(_ title: String) -> UIAction { UIAction(title: title) { chosen.append($0.title) } }
        let popUp = UIButton(type: .system)
        popUp.menu = UIMenu(children: [action("Name"), UIMenu(title: "More", children: [action("Size")])])
        popUp.showsMenuAsPrimaryAction = true
        popUp.changesSelectionAsPrimaryAction = true
        let phone = Phone { Page(nil, [popUp]) }
        try phone.tap("Name", "More", "Size")
        #expect(chosen == ["Size"] && phone.texts == ["Size"])
    }

    @Test func aSearchShowsItsResultsUntilItIsCancelled() throws {
        final class Updater: NSObject, UISearchResultsUpdating, UpdateSearchResultsCallback {
            func updateSearchResults(for search: UISearchController) {
                let rows = search.searchResultsController as? Rows
                rows?.count = search.searchBar.text?.count ?? 0
                rows?.tableView.reloadData()
            }
        }
        let updater = Updater()
        let results = Rows()
        let home = Page("Home")
        home.navigationItem.searchController = UISearchController(searchResultsController: results)
        home.navigationItem.searchController?.searchResultsUpdater = updater
        let phone = Phone { UINavigationController(rootViewController: home) }
        try phone.enter("ab", in: "Search")
        #expect(phone.texts == ["Row 0", "Row 1", "ab"])
        try phone.tap("Row 1", "Cancel")
        #expect(results.selected == [1] && phone.texts == ["Home", "Search"])
    }
}
