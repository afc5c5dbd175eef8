#if !canImport(Darwin)
    extension NSPredicate {
        public convenience init(format: String, _ arguments: Any...) {
            self.init(format: format, argumentArray: arguments)
        }

        /// Most predicates are made for Core Data and never evaluated here, so one that cannot be read is a stand-in
        /// only once it is.
        public convenience init(format: String, argumentArray arguments: [Any]?) {
            var parser = PredicateParser(format: format, arguments: arguments ?? [])
            let test = try? parser.wholePredicate()
            self.init { object, variables in
                if let test { return test(PredicateSubject(object: object, variables: variables ?? [:])) }
                reportStandIn(
                    .unsupported, for: "predicate \(format)", affects: .items,
                    "the predicate \"\(format)\" cannot be read here, and matches nothing")
                return false
            }
        }
    }

    extension NSSortDescriptor {
        public convenience init(key: String?, ascending: Bool) {
            self.init(key: key, ascending: ascending) { PredicateValue.order($0, $1) ?? .orderedSame }
        }

        /// The selector is taken for one of `NSString`'s comparisons, which its name tells apart.
        public convenience init(key: String?, ascending: Bool, selector: Selector?) {
            let name = selector?.description.lowercased() ?? ""
            self.init(key: key, ascending: ascending) { first, second in
                guard let left = first as? String, let right = second as? String else {
                    return PredicateValue.order(first, second) ?? .orderedSame
                }
                var options: String.CompareOptions = name.contains("caseinsensitive") ? .caseInsensitive : []
                if name.contains("standard") { options = [.caseInsensitive, .numeric] }
                return left.compare(
                    right, options: options, locale: name.contains("localized") ? .current : nil)
            }
        }

        public convenience init(
            key: String?, ascending: Bool, comparator: @escaping (Any, Any) -> ComparisonResult
        ) {
            let path = key?.split(separator: ".").map(String.init) ?? []
            self.init(keyPath: \Any.self, ascending: ascending) { first, second in
                switch (PredicateValue.read(path, of: first), PredicateValue.read(path, of: second)) {
                case (nil, nil): .orderedSame
                case (nil, _): .orderedAscending
                case (_, nil): .orderedDescending
                case (let first?, let second?): comparator(first, second)
                }
            }
        }
    }
#endif
