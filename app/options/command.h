#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace CLI {
class App;
}

namespace li4 {

/// A program or one of its commands. Keeps CLI11, which takes ten seconds to compile, in one file.
class Command {
public:
    /// Where an option's value goes. A bool is a flag; a list of numbers is written with commas.
    using Target = std::variant<bool*, int*, double*, std::string*, std::optional<int>*, std::optional<double>*,
                                std::optional<std::string>*, std::vector<int>*, std::vector<std::string>*>;

    struct Rules {
        bool required = false;
        std::vector<std::string> choices;
    };

    Command(const std::string& name, const std::string& description);

    /// Options of this command may also follow the name of the new one.
    Command subcommand(const std::string& name, const std::string& description);

    /// `name` is "--option", or "NAME" for a positional argument.
    Command& option(const std::string& name, Target target, const std::string& help, const Rules& rules);
    Command& option(const std::string& name, Target target, const std::string& help);
    Command& required(const std::string& name, Target target, const std::string& help);

    /// Called by run() if this command was named.
    void action(std::function<void()> action);

    /// The same for a command that may also stand without one of its subcommands. Call it after adding them.
    void actionWithoutSubcommand(std::function<void()> action);

    /// Parses and calls the action. Returns an exit status if the program is done: after help, or wrong usage.
    std::optional<int> run(int argc, const char* const* argv);

private:
    explicit Command(std::shared_ptr<CLI::App> app) : app_(std::move(app)) {}

    std::shared_ptr<CLI::App> app_;
};

}  // namespace li4
