#pragma once

#include <functional>

#include <CLI/CLI.hpp>

#include "choices.hpp"
#include "files.hpp"

namespace wayfield::cli {

enum ExitStatus : int { yes = 0, no = 1, bad_input = 2 };

/// Runs a command once its arguments have been parsed.
using Action = std::function<ExitStatus()>;

// Each declares its arguments on its own subcommand.
Action declare_info(CLI::App& command);
Action declare_path(CLI::App& command);
Action declare_field(CLI::App& command);
Action declare_reach(CLI::App& command);
Action declare_sight(CLI::App& command);
Action declare_analyze(CLI::App& command);
Action declare_check(CLI::App& command);
Action declare_audit(CLI::App& command);
Action declare_compare(CLI::App& command);
Action declare_prepare(CLI::App& command);
Action declare_agents(CLI::App& command);
Action declare_scenario(CLI::App& command);
Action declare_trips(CLI::App& command);
Action declare_generate(CLI::App& command);
Action declare_relate(CLI::App& command);
Action declare_sql(CLI::App& command);
Action declare_export(CLI::App& command);

/// Throws `Error` if `is_idle` and the user gave one of the flags, which would then have no effect.
inline void refuse_idle(const CLI::App& command, bool is_idle, std::initializer_list<const char*> flags,
                        std::string_view why) {
    for (const char* const flag : flags) {
        if (is_idle && command.count(flag) != 0) detail::fail(flag, " has no effect ", why);
    }
}

/// An option whose value is one of a few words. `take` is told the word's place among them.
inline CLI::Option* add_choice(CLI::App& command, const std::string& flag, const io::Words& words,
                               const std::function<void(std::size_t)>& take, const std::string& help) {
    const auto choose = [words, take](const std::string& word) {
        take(static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()));
    };
    return command.add_option_function<std::string>(flag, choose, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case))
        ->type_name("");
}

/// The same for the values of an enumeration, from `first` on.
template <class Enum, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Target& target, const std::string& help,
                        Enum first = {}) {
    const io::Words words = io::words_for(first);
    const auto skipped = static_cast<std::size_t>(first);
    return add_choice(
        command, flag, {words.begin() + static_cast<std::ptrdiff_t>(skipped), words.end()},
        [&target, skipped](std::size_t place) { target = static_cast<Enum>(skipped + place); }, help);
}

}  // namespace wayfield::cli
