// The arguments of every command that takes a map.
#pragma once

#include <wayfield/audit.hpp>
#include <wayfield/search_index.hpp>

#include "readers/map_file.hpp"
#include "readers/snapper.hpp"
#include "report.hpp"

namespace wayfield::cli {

void add_grid_option(CLI::App& command, std::optional<GridKind>& kind);
void add_wrap_option(CLI::App& command, Wrap& wrap);
void add_algorithm_option(CLI::App& command, Algorithm& algorithm);

/// The number in an argument. Throws `Error`, naming the flag, for anything else.
double parse_amount(const std::string& flag, std::string_view text);
std::vector<double> parse_amounts(const std::string& flag, const std::vector<std::string>& texts);
/// The face that an argument names. Throws `Error`, naming the flag, if there is none.
FaceId parse_place(const Map& map, const std::string& flag, std::string_view text);

/// All the faces that the arguments name.
std::vector<FaceId> parse_places(const Map& map, const std::string& flag,
                                 const std::vector<std::string>& texts);

/// Adds how many positions were snapped, and the farthest, to the results.
void add_snaps(Json& results, const io::Snaps& snaps);

struct LoadedMap {
    MapFile file;
    Rules rules;
    bool has_speeds = false;  ///< Whether a table of costs gave speeds, so that its prices are seconds.
};

struct MapArguments {
    /// Declares the options, and the map as the first positional argument.
    void declare(CLI::App& command);
    void declare_options(CLI::App& command);

    /// With the rules of this traveller, or else of the one that the flags name.
    [[nodiscard]] LoadedMap read(const std::string& traveller = {}) const;
    /// Instead of a file.
    [[nodiscard]] Window open_window(Position first, Position last) const;
    [[nodiscard]] LoadedMap with_flags(MapFile file, Rules rules) const;
    [[nodiscard]] FaceGraph compile(const LoadedMap& loaded) const;
    [[nodiscard]] FaceGraph load() const { return compile(read()); }
    /// Of the loaded graph, with the unit of its costs if the flags tell it.
    [[nodiscard]] Picture load_picture() const;
    /// Adds --along, which makes the map its dual.
    void declare_along(CLI::App& command);
    /// Adds --snap.
    void declare_snap(CLI::App& command);
    [[nodiscard]] io::Snapper snapper_for(const FaceGraph& graph) const;
    /// Adds --index.
    void declare_index(CLI::App& command);
    [[nodiscard]] std::optional<SearchIndex> load_index(const FaceGraph& graph) const;
    [[nodiscard]] bool is_given(const char* flag) const { return command_->count(flag) != 0; }
    void refuse_idle(bool is_idle, std::initializer_list<const char*> flags, std::string_view why) const {
        cli::refuse_idle(*command_, is_idle, flags, why);
    }

    /// Throws `Error` if an output is one of these files.
    void protect(std::span<const std::filesystem::path> inputs) const {
        refuse_to_overwrite(*command_, inputs);
    }

    /// Runs `work` on as many threads as were asked for.
    [[nodiscard]] ExitStatus with_threads(const Action& work, int unless_asked = 0) const;

    std::string path;
    Reporter reporter;
    bool shows_heights = false;   ///< Whether heights reach the result even if they cost nothing.
    bool has_own_layers = false;  ///< Whether the command reads a raster that --resample is for.
    bool prefers_four_neighbours =
        false;  ///< Instead of a format's eight, unless the user asks for diagonals.

private:
    [[nodiscard]] MapFile read_file(const ReadOptions& options) const;
    void refuse_idle_rules(const Rules& rules, const Map& map) const;

    const CLI::App* command_ = nullptr;
    ReadOptions reading_;
    std::string rules_path_;
    std::string index_path_;
    std::string traveller_;
    std::string climb_;
    std::string slope_;
    std::string max_slope_;
    std::string cost_table_;
    std::vector<std::string> prices_;
    std::vector<std::string> edge_kind_costs_;
    std::optional<Diagonals> diagonals_;
    std::optional<StepCost> step_cost_;
    std::string diagonal_length_;
    std::optional<int> unit_size_;
    std::string unit_radius_;
    std::string snap_;
    Permissions permissions_;
    bool leaves_keys_ = false;
    bool touching_ = false;
    std::optional<bool> along_edges_;
    int threads_ = 0;
};

/// The action of a command whose arguments derive from `MapArguments` and have a `run` function.
template <class Command>
Action declare_map_command(CLI::App& app) {
    auto command = std::make_shared<Command>();
    command->declare(app);
    command->declare_own(app);
    return [command] { return command->with_threads([&] { return command->run(); }); };
}

/// The same for a command that declares its map or maps itself.
template <class Command>
Action declare_command_with_own_map(CLI::App& app, int threads_unless_asked = 0) {
    auto command = std::make_shared<Command>();
    command->declare_own(app);
    command->declare_options(app);
    return [=] { return command->with_threads([&] { return command->run(); }, threads_unless_asked); };
}

}  // namespace wayfield::cli
