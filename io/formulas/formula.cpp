#include <wayfield/io/formula.hpp>

#include "formulas/expression.hpp"

namespace wayfield {
namespace {

/// Each coordinate gives three variables: the start's, the goal's, and the first less the second.
class Formula {
public:
    Formula(Map map, const std::string& text) : map_(std::move(map)) {
        std::string_view axes = "xy";
        if (map_.is_lattice())
            axes =
                std::array{"xyuv", "xyuvqr", "xyuvs"}[static_cast<std::size_t>(tiling_of(map_.grid().kind))];
        std::vector<io::Variable> variables;
        for (const char axis : axes) {
            for (const std::string& name :
                 {std::string{axis, '1'}, std::string{axis, '2'}, std::string{'d', axis}})
                variables.push_back({name, map_.is_lattice()});
            std::vector<double>& values = by_axis_.emplace_back();
            for (const FaceId face : map_.faces()) values.push_back(coordinate(face, axis));
        }
        expression_ = io::parse_expression(text, variables);
    }

    void fill(std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) const {
        map_.checked(goal);
        for (std::size_t first = 0; first < starts.size(); first += io::block_size) {
            const auto block = starts.subspan(first, std::min(io::block_size, starts.size() - first));
            map_.checked(std::ranges::max(block));
            const Loader load{*this, block, goal};
            io::evaluate(expression_, std::cref(load), block.size(), &estimates[first]);
        }
        const auto fault =
            std::ranges::find_if(estimates, [](double estimate) { return std::isnan(estimate); });
        if (fault == estimates.end()) return;
        const auto start = starts.subspan(static_cast<std::size_t>(fault - estimates.begin()), 1);
        detail::fail(io::explain_fault(expression_, Loader{*this, start, goal}), ", from ",
                     map_.label(start[0]), " to ", map_.label(goal));
    }

private:
    struct Loader {
        const Formula& formula;
        std::span<const FaceId> starts;
        FaceId goal;

        void operator()(std::size_t variable, double* values) const {
            const std::vector<double>& axis = formula.by_axis_[variable / 3];
            const double at_goal = axis[goal.index()];
            if (variable % 3 == 1) return void(std::fill_n(values, starts.size(), at_goal));
            const double less = variable % 3 == 2 ? at_goal : 0;
            for (const FaceId start : starts) *values++ = axis[start.index()] - less;
        }
    };

    [[nodiscard]] double coordinate(FaceId face, char axis) const {
        if (!map_.is_lattice()) return axis == 'x' ? map_.center(face).x : map_.center(face).y;
        if (axis == 'x' || axis == 'y')
            return axis == 'x' ? map_.location(face).col : map_.location(face).row;
        const Coordinate at = map_.lattice().coordinate_on_floor(PartKind::face, face.index());
        if (axis == 's') return at.letter == Letter::R ? 1 : 0;
        return axis == 'u' || axis == 'q' ? at.u : at.v;
    }

    Map map_;
    std::vector<std::vector<double>> by_axis_;
    io::Expression expression_;
};

}  // namespace

Heuristic formula_heuristic(const Map& map, const std::string& formula) {
    return Heuristic{
        Heuristic::Rows{std::bind_front(&Formula::fill, std::make_shared<const Formula>(map, formula))}};
}

}  // namespace wayfield
