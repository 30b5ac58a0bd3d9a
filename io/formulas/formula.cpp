// Gives a formula's names their meaning on a graph. Only those that it uses are prepared.

#include <wayfield/io/formula.hpp>

#include <map>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/least_price.hpp>

#include "formulas/expression.hpp"
#include "formulas/face_axis.hpp"

namespace wayfield {
namespace {

class Formula {
public:
    Formula(FaceGraph graph, const std::string& text, std::size_t landmarks, const Progress& progress)
        : graph_(std::move(graph)) {
        // Each axis gives three variables: the start's, the goal's, and the first less the second.
        const std::vector<std::string> axis_names = io::FaceAxis::names(graph_.map());
        std::vector<io::Variable> variables;
        for (const std::string& axis : axis_names) {
            for (const std::string& name : {axis + '1', axis + '2', 'd' + axis})
                variables.push_back({name, io::FaceAxis::is_whole(graph_.map(), axis)});
        }
        variables.push_back({"cheapest", false});
        for (std::string& name : heuristic_names()) variables.push_back({std::move(name), false});
        expression_ = io::parse_expression(text, variables);

        loads_.resize(variables.size());
        for (const std::size_t used : io::variables_in(expression_)) {
            loads_[used] = used / 3 < axis_names.size()
                               ? axis_load(axis_names[used / 3], used % 3)
                               : named_load(variables[used].name, landmarks, progress);
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const { return memory_bytes_; }

    void fill(std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) const {
        const Map& map = graph_.map();
        map.checked(goal);
        if (starts.size() > io::block_size && starts.size() > map.face_count() / 16) {
            for (const auto& [name, axis] : axes_) axis.tabulate();
        }
        for (std::size_t first = 0; first < starts.size(); first += io::block_size) {
            const auto block = starts.subspan(first, std::min(io::block_size, starts.size() - first));
            map.checked(std::ranges::max(block));
            const Loader load{*this, block, goal};
            io::evaluate(expression_, std::cref(load), block.size(), &estimates[first]);
        }
        const auto fault =
            std::ranges::find_if(estimates, [](double estimate) { return std::isnan(estimate); });
        if (fault == estimates.end()) return;
        const auto start = starts.subspan(static_cast<std::size_t>(fault - estimates.begin()), 1);
        detail::fail(io::explain_fault(expression_, Loader{*this, start, goal}), ", from ",
                     map.label(start[0]), " to ", map.label(goal));
    }

private:
    struct Loader {
        const Formula& formula;
        std::span<const FaceId> starts;
        FaceId goal;

        void operator()(std::size_t variable, double* values) const {
            formula.loads_[variable](starts, goal, {values, starts.size()});
        }
    };

    Heuristic::Rows axis_load(const std::string& name, std::size_t which_of_three) {
        const io::FaceAxis& axis = axes_.try_emplace(name, graph_.map(), name).first->second;
        return
            [&axis, which_of_three](std::span<const FaceId> starts, FaceId goal, std::span<double> values) {
                if (which_of_three == 1) return void(std::ranges::fill(values, axis.at(goal)));
                axis.load(starts, which_of_three == 2 ? axis.at(goal) : 0, values.data());
            };
    }

    Heuristic::Rows named_load(const std::string& name, std::size_t landmarks, const Progress& progress) {
        if (name == "cheapest") {
            return [graph = graph_, price = detail::least_price(graph_), revision = graph_.revision()](
                       std::span<const FaceId> /*starts*/, FaceId /*goal*/, std::span<double> values) {
                graph.compiled().log->require_current(revision, "the heuristic");
                std::ranges::fill(values, price);
            };
        }
        Heuristic heuristic = named_heuristic(graph_, name, landmarks, progress);
        memory_bytes_ += heuristic.memory_bytes();
        return std::bind_front(&Heuristic::fill, std::move(heuristic));
    }

    FaceGraph graph_;
    io::Expression expression_;
    std::map<std::string, io::FaceAxis> axes_;
    std::vector<Heuristic::Rows> loads_;  // By variable.
    std::size_t memory_bytes_ = 0;
};

}  // namespace

Heuristic formula_heuristic(const FaceGraph& graph, const std::string& formula, std::size_t landmarks,
                            const Progress& progress) {
    if (std::ranges::count(heuristic_names(), formula) != 0)
        return named_heuristic(graph, formula, landmarks, progress);
    const auto compiled = std::make_shared<const Formula>(graph, formula, landmarks, progress);
    return Heuristic{std::bind_front(&Formula::fill, compiled), {.memory_bytes = compiled->memory_bytes()}};
}

}  // namespace wayfield
