#include "app/options/command.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace li4 {

namespace {

/// CLI11 would read "010" as octal, and "" as 0.
const CLI::Validator decimal(
    [](std::string& text) {
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size()) {
            return "\"" + text + "\" is not a whole number";
        }
        text = std::to_string(value);
        return std::string();
    },
    "");

CLI::Option* add(CLI::App& app, const std::string& name, bool* target, const std::string& help) {
    return app.add_flag(name, *target, help);
}

CLI::Option* add(CLI::App& app, const std::string& name, std::vector<int>* target, const std::string& help) {
    return app.add_option(name, *target, help)->delimiter(',')->allow_extra_args(false)->transform(decimal);
}

CLI::Option* add(CLI::App& app, const std::string& name, std::vector<std::string>* target, const std::string& help) {
    // Through a callback, as CLI11 would otherwise read the text "{}" as an empty list.
    return app
        .add_option(name, CLI::callback_t([target](const CLI::results_t& values) {
                        *target = values;
                        return true;
                    }),
                    help)
        ->type_name("TEXT")
        ->expected(1, -1)
        ->allow_extra_args(!name.starts_with('-'))
        ->take_all();
}

template <typename Value>
CLI::Option* add(CLI::App& app, const std::string& name, Value* target, const std::string& help) {
    CLI::Option* option = app.add_option(name, *target, help);
    return std::same_as<Value, int> || std::same_as<Value, std::optional<int>> ? option->transform(decimal) : option;
}

}  // namespace

Command::Command(const std::string& name, const std::string& description)
    : app_(std::make_shared<CLI::App>(description, name)) {
    app_->set_version_flag("--version", LI4_VERSION);
    app_->fallthrough();
}

Command Command::subcommand(const std::string& name, const std::string& description) {
    app_->require_subcommand(1);
    return Command(std::shared_ptr<CLI::App>(app_, app_->add_subcommand(name, description)));
}

Command& Command::option(const std::string& name, Target target, const std::string& help, const Rules& rules) {
    CLI::Option* option = std::visit([&](auto* value) { return add(*app_, name, value, help); }, target);
    option->required(rules.required);
    if (!rules.choices.empty()) {
        option->check(CLI::IsMember(rules.choices));
    }
    return *this;
}

Command& Command::option(const std::string& name, Target target, const std::string& help) {
    return option(name, target, help, {});
}

Command& Command::required(const std::string& name, Target target, const std::string& help) {
    return option(name, target, help, {.required = true});
}

void Command::action(std::function<void()> action) {
    app_->callback(std::move(action));
}

void Command::actionWithoutSubcommand(std::function<void()> action) {
    app_->require_subcommand(0, 1)->callback([app = app_.get(), action = std::move(action)] {
        if (app->get_subcommands().empty()) {
            action();
        }
    });
}

std::optional<int> Command::run(int argc, const char* const* argv) {
    try {
        app_->parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app_->exit(error) == 0 ? 0 : 2;
    }
    return std::nullopt;
}

}  // namespace li4
