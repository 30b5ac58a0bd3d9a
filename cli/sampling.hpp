#pragma once

#include <wayfield/face_graph.hpp>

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

    /// Work of over an hour is refused, unless the user has chosen.
    [[nodiscard]] double max_seconds() const { return samples || insists ? infinity : 3600; }
};

}  // namespace wayfield::cli
