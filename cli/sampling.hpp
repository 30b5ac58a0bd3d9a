#pragma once

#include <wayfield/detail/message.hpp>

#include "command.hpp"

namespace wayfield::cli {

/// The flags of work that can be sampled.
struct Sampling {
    std::optional<std::size_t> samples;
    std::uint64_t seed = 1;
    bool insists = false;

    void declare(CLI::App& command) {
        CLI::Option* const count =
            command.add_option("--samples", samples, "Search from only this many faces")
                ->check(CLI::PositiveNumber)
                ->type_name("N");
        command.add_option("--seed", seed, "The same seed gives the same sample")->capture_default_str();
        command.add_flag("--exact", insists, "Use every face, even if that takes hours")->excludes(count);
    }

    /// Throws `Error` if the whole work would take over an hour, unless the user has chosen.
    void refuse_hours(const char* work, double seconds) const {
        if (samples || insists || seconds < 3600) return;
        detail::fail("the exact ", work, " may take about ", std::round(seconds / 3600),
                     " hours; --samples N gives an estimate sooner, and --exact goes ahead");
    }
};

}  // namespace wayfield::cli
