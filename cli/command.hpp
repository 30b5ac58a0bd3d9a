#pragma once

#include <functional>

#include <CLI/CLI.hpp>

namespace wayfield::cli {

enum ExitStatus : int { yes = 0, no = 1, bad_input = 2 };

/// Runs a command once its arguments have been parsed.
using Action = std::function<ExitStatus()>;

// Each declares its arguments on its own subcommand.
Action declare_info(CLI::App& command);
Action declare_path(CLI::App& command);
Action declare_field(CLI::App& command);
Action declare_reach(CLI::App& command);
Action declare_analyze(CLI::App& command);
Action declare_check(CLI::App& command);
Action declare_audit(CLI::App& command);
Action declare_compare(CLI::App& command);
Action declare_prepare(CLI::App& command);
Action declare_agents(CLI::App& command);
Action declare_scenario(CLI::App& command);
Action declare_generate(CLI::App& command);
Action declare_relate(CLI::App& command);
Action declare_sql(CLI::App& command);
Action declare_export(CLI::App& command);

/// An option whose value is one of a few names.
template <class Target, class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Target& target,
                        const std::vector<std::pair<std::string, Value>>& choices, const std::string& help) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto& choice : choices) names.push_back(choice.first);
    const std::function<void(const std::string&)> choose = [&target, choices](const std::string& name) {
        target = std::ranges::find(choices, name, &std::pair<std::string, Value>::first)->second;
    };
    return command.add_option_function(flag, choose, help)
        ->transform(CLI::IsMember(names, CLI::ignore_case))
        ->type_name("");
}

}  // namespace wayfield::cli
