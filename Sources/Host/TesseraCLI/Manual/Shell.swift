import TesseraArguments
import TesseraSystem

/// A shell, and the script that teaches it to complete `tessera`.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completionScript: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    private static var bashScript: String {
        let values = Command.all.flatMap { command in
            command.options.compactMap { option -> String? in
                guard case .words(let words) = option.completion else { return nil }
                return
                    "        \(command.name),--\(option.name)) words=\(words.joined(separator: " ").quotedForShell) ;;"
            }
        }
        let flags = Command.all.map { command in
            let words = command.options.flatMap(\.spellings) + ["--help"]
            return
                "        \(command.name),*) [[ $word == -* ]] && words='\(words.joined(separator: " "))' ;;"
        }
        return """
            _tessera() {
                local word=${COMP_WORDS[COMP_CWORD]} words=
                case ${COMP_WORDS[1]},${COMP_WORDS[COMP_CWORD-1]} in
            \((values + flags).joined(separator: "\n"))
                esac
                (( COMP_CWORD == 1 )) && words='\(Command.all.map(\.name).joined(separator: " ")) --help --version'
                COMPREPLY=($(compgen -W "$words" -- "$word"))
            }
            complete -o default -F _tessera tessera
            """
    }

    private static var zshScript: String {
        let names = Command.all.map { "\($0.name):\($0.summary)".quotedForShell }
        let cases = Command.all.map { command in
            let specifications = command.options.flatMap { option in
                option.spellings.map { "*\($0)[\(option.zshHelp)]\(option.zshValue)".quotedForShell }
            }
            return
                "    \(command.name)) _arguments \((specifications + ["'*:file:_files'"]).joined(separator: " \\\n        ")) ;;"
        }
        return """
            #compdef tessera
            if (( CURRENT == 2 )); then
                local -a subcommands=(\(names.joined(separator: "\n        ")))
                _describe command subcommands
                return
            fi
            shift words
            (( CURRENT-- ))
            case $words[1] in
            \(cases.joined(separator: "\n"))
            esac
            """
    }

    private static var fishScript: String {
        Command.all.flatMap { command in
            [
                "complete -c tessera -f -n __fish_use_subcommand -a \(command.name) -d \(command.summary.quotedForShell)"
            ]
                + command.options.map { option in
                    "complete -c tessera -n '__fish_seen_subcommand_from \(command.name)' -l \(option.name)"
                        + (option.letter.map { " -s \($0)" } ?? "") + option.fishValue
                        + " -d \(option.help.quotedForShell)"
                }
        }.joined(separator: "\n")
    }
}

extension Option {
    fileprivate var zshHelp: String { help.map { "[]:\\".contains($0) ? "\\\($0)" : String($0) }.joined() }

    fileprivate var zshValue: String {
        guard valueName != nil else { return "" }
        return switch completion {
        case .nothing: ":\(name): "
        case .path: ":\(name):_files"
        case .words(let words): ":\(name):(\(words.joined(separator: " ")))"
        }
    }

    fileprivate var fishValue: String {
        guard valueName != nil else { return "" }
        return switch completion {
        case .nothing: " -x"
        case .path: " -r"
        case .words(let words): " -x -a \(words.joined(separator: " ").quotedForShell)"
        }
    }
}
