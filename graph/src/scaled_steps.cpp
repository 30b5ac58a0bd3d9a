#include "scaled_steps.hpp"

#include <wayfield/layout.hpp>

#include "strips.hpp"

namespace wayfield::detail {
namespace {

/// Faces that follow each other in a row.
struct Stretch {
    static constexpr std::uint32_t longest = 256;

    Node first;
    std::uint32_t size = 1;
};

template <class Visit>
void for_each_stretch(const CompiledGraph& graph, RowStrip rows, const Visit& visit) {
    const Nodes& nodes = graph.nodes;
    for (int row = rows.first; row < rows.end; ++row) {
        const std::uint32_t first = nodes.at(nodes.origin + Position{0, row}).index();
        for (std::uint32_t col = 0; col < nodes.columns; col += Stretch::longest)
            visit(Stretch{Node{first + col}, std::min(Stretch::longest, nodes.columns - col)});
    }
}

/// Calls `visit(place in the stretch, factor)` for each move of the stencils that is not too steep, and for
/// its way back.
template <class Visit>
void for_each_custom_factor(const CompiledGraph& graph, Stretch stretch, const Visit& visit) {
    const Metric& metric = graph.metric;
    std::array<std::uint32_t, Stretch::longest> places;
    std::array<double, std::size_t{2} * Stretch::longest> slopes;
    std::array<double, std::size_t{2} * Stretch::longest> factors;
    for (int heading = 0; heading < std::ssize(headings); ++heading) {
        const double run = graph.run_length(stretch.first, heading);
        std::size_t count = 0;
        for (std::uint32_t place = 0; place < stretch.size; ++place) {
            const Node node{stretch.first.index() + place};
            if ((graph.topology.stencil_moves(node) >> heading & 1U) == 0) continue;
            const double slope = metric.rise(node, graph.nodes.neighbor(node, heading)) / run;
            if (std::abs(slope) > metric.slopes.steepest) continue;
            places[count / 2] = place;
            slopes[count++] = slope;
            slopes[count++] = -slope;
        }
        std::copy_n(slopes.begin(), count, factors.begin());
        metric.slopes.model.find_factors({factors.data(), count});
        for (std::size_t i = 0; i < count; ++i) {
            if (std::isnan(factors[i]) || factors[i] < 0) Slopes::refuse_factor(factors[i], slopes[i]);
            visit(places[i / 2], factors[i]);
        }
    }
}

/// Rounded down to a few bits, so that there are few different ones.
void count_factor(double factor, std::ptrdiff_t count, Ledger& ledger) {
    const auto entry =
        ledger.slope_factors
            .try_emplace(std::bit_cast<double>(std::bit_cast<std::uint64_t>(factor) >> 48U << 48U))
            .first;
    entry->second += count;
    if (entry->second == 0) ledger.slope_factors.erase(entry);
}

/// What a unit of length costs at least under a model that is not custom.
double least_paid_by(const Slopes& slopes, double price) {
    const bool has_dip = slopes.model.kind() == Slopes::Kind::r_walk;
    return std::min(slopes.paid(price, 0), slopes.paid(price, has_dip ? SlopeModel::steep_descent : -0.05));
}

class StepSurvey {
public:
    StepSurvey(const CompiledGraph& graph, std::ptrdiff_t count, Ledger& ledger)
        : graph_(graph), metric_(graph.metric), count_(count), ledger_(ledger) {}

    /// Clears the bits of the moves that are too steep in `cells`, which are the graph's, if it is given
    /// them.
    void take(Stretch stretch, Cell* cells = nullptr) {
        std::fill_n(steepest_.begin(), stretch.size, 0);
        if (metric_.slopes.matter()) find_steepest(stretch, cells);
        const Slopes& slopes = metric_.slopes;
        if (slopes.model.kind() == Slopes::Kind::custom) return take_custom(stretch);
        if (slopes.model.kind() == Slopes::Kind::r_walk) {
            const auto [a, b, c, d] = slopes.model.coefficients();
            return count(stretch, [&, level = a, rate = std::max({b, std::abs(c), -d}),
                                   least = least_paid_by(slopes, 0)](std::uint32_t place, double price) {
                return Bounds{price + least, price + level + rate * steepest_[place]};
            });
        }
        const double rate = slopes.model.kind() == Slopes::Kind::tobler ? Slopes::tobler_rate : 0;
        count(stretch, [&, least = least_paid_by(slopes, 1)](std::uint32_t place, double price) {
            // As bits, a number is a chord of the curve of powers of two, which lies above it.
            const double exponent = std::min(rate * steepest_[place], greatest_exponent) - least_exponent;
            return Bounds{price * least,
                          price * std::bit_cast<double>(static_cast<std::int64_t>(exponent * 0x1p52))};
        });
    }

private:
    struct Bounds {
        double least;
        double most;
    };

    void find_steepest(Stretch stretch, Cell* cells) {
        const Cell* const moves = &graph_.topology.cells[stretch.first.index()];
        const double* const here = &metric_.heights[stretch.first.index()];
        for (int heading = 0; heading < std::ssize(headings); ++heading) {
            const double* const there =
                &metric_.heights[graph_.nodes.neighbor(stretch.first, heading).index()];
            const double run = graph_.run_length(stretch.first, heading);
            const double per_run = 1 / run;
            const double surely_gentle = metric_.slopes.steepest * (1 - 1e-9);
            for (std::uint32_t place = 0; place < stretch.size; ++place) {
                if ((moves[place] >> heading & 1) == 0) continue;
                const double rise = std::abs(there[place] - here[place]);
                if (rise * per_run > surely_gentle && rise / run > metric_.slopes.steepest) {
                    cells[stretch.first.index() + place] &= static_cast<Cell>(~(1U << heading));
                } else {
                    steepest_[place] = std::max(steepest_[place], rise * per_run);
                }
            }
        }
    }

    void take_custom(Stretch stretch) {
        std::array<Bounds, Stretch::longest> factors;
        std::fill_n(factors.begin(), stretch.size, Bounds{infinity, 0});
        for_each_custom_factor(graph_, stretch, [&](std::uint32_t place, double factor) {
            if (factor == 0) return count_scaled_link(0, 0, count_, ledger_);
            factors[place] = {std::min(factors[place].least, factor), std::max(factors[place].most, factor)};
        });
        count(stretch, [&](std::uint32_t place, double price) {
            if (factors[place].most == 0) return Bounds{0, 0};
            count_factor(factors[place].least, count_, ledger_);
            return Bounds{price * factors[place].least, price * factors[place].most};
        });
    }

    /// `paid(place, price)` bounds what a unit of length costs there.
    template <class Paid>
    void count(Stretch stretch, const Paid& paid) {
        Bounds runs{infinity, 0};
        for (int heading = 0; heading < std::ssize(headings); ++heading) {
            const double run = graph_.run_length(stretch.first, heading);
            runs = {std::min(runs.least, run * (1 - 1e-9)), std::max(runs.most, run * (1 + 1e-9))};
        }
        const double* const plane =
            metric_.plane.empty() ? nullptr : &metric_.plane[graph_.nodes.unpadded(stretch.first)];
        for (std::uint32_t place = 0; place < stretch.size; ++place) {
            const Node node{stretch.first.index() + place};
            if (graph_.topology.stencil_moves(node) == 0) continue;
            const auto [least, most] =
                paid(place, plane != nullptr ? plane[place]
                                             : metric_.class_prices[graph_.topology.price_class(node)]);
            ledger_.costs.add_scaled(runs.least * least, count_);
            ledger_.costs.add_step(runs.most * most, count_);
        }
    }

    const CompiledGraph& graph_;
    const Metric& metric_;
    std::ptrdiff_t count_;
    Ledger& ledger_;
    std::array<double, Stretch::longest> steepest_;
};

}  // namespace

void lay_out_rows(CompiledGraph& graph) {
    const Map& map = graph.map;
    Metric& metric = graph.metric;
    const CoordinateSystem* const system = map.coordinate_system();
    const bool is_on_globe = system != nullptr && system->kind != CoordinateSystem::Kind::projected;
    if (!is_on_globe && !metric.slopes.matter()) return;
    const Grid& grid = map.grid();
    std::vector<std::array<double, 4>> rows(static_cast<std::size_t>(grid.rows) + 2, metric.lengths);
    metric.has_uneven_rows = is_on_globe;
    if (is_on_globe) {
        const Point cell{std::abs(map.layout().transform()(0, 0)), std::abs(map.layout().transform()(1, 1))};
        const double stretch =
            graph.rules.rule_set().diagonal_length.value_or(std::numbers::sqrt2) / std::numbers::sqrt2;
        // A row that lies on a pole would have steps of no length, which would set the size of a tick.
        const double farthest = map.is_geographic() ? 90 - std::min(cell.y, 90.0) / 4 : infinity;
        const auto scale_at = [&](double v) {
            return map.ground_scale({0, std::clamp(map.layout().to_world({0, v}).y, -farthest, farthest)});
        };
        for (int row = 0; row < grid.rows; ++row) {
            const double top = map.floors().location(grid.origin + Position{0, row}).row;
            const Point within = scale_at(top + 0.5);
            const Point below = scale_at(top + (row + 1 < grid.rows ? 1 : 0.5));
            const double diagonal = length({cell.x * below.x, cell.y * below.y}) * stretch;
            rows[static_cast<std::size_t>(row) + 1] = {cell.x * within.x, cell.y * below.y, diagonal,
                                                       diagonal};
        }
        // Beyond the rim, only a seam has moves.
        rows.front() = rows.back() = rows.end()[-2];
        metric.lengths = rows.front();
        for (const auto& lengths : rows)
            std::ranges::transform(lengths, metric.lengths, metric.lengths.begin(), std::ranges::min);
    }
    metric.row_lengths = SharedArray{std::move(rows)};
}

std::vector<Node> nodes_at_custom_bars(const CompiledGraph& graph) {
    std::vector<Node> found;
    if (!graph.metric.is_scaled() || graph.metric.slopes.model.kind() != Slopes::Kind::custom) return found;
    const auto find = [&](RowStrip rows, std::vector<Node>& barred) {
        for_each_stretch(graph, rows, [&](Stretch stretch) {
            for_each_custom_factor(graph, stretch, [&](std::uint32_t place, double factor) {
                if (factor == infinity) barred.emplace_back(stretch.first.index() + place);
            });
        });
    };
    for (const std::vector<Node>& strip : gather_by_strips<std::vector<Node>>(graph.map.grid(), find))
        found.insert(found.end(), strip.begin(), strip.end());
    return found;
}

void survey_scaled_steps(CompiledGraph& graph) {
    if (!graph.metric.is_scaled()) return;
    Cell* const cells = graph.topology.cells.to_change().data();
    const auto take = [&](RowStrip rows, Ledger& own) {
        StepSurvey survey{graph, 1, own};
        for_each_stretch(graph, rows, [&](Stretch stretch) { survey.take(stretch, cells); });
    };
    Ledger& ledger = graph.ledger.to_change();
    for (const Ledger& strip : gather_by_strips<Ledger>(graph.map.grid(), take)) {
        ledger.costs.add(strip.costs);
        for (const auto& [factor, count] : strip.slope_factors) ledger.slope_factors[factor] += count;
    }
}

void count_scaled_steps(const CompiledGraph& graph, Node node, std::ptrdiff_t count, Ledger& ledger) {
    if (graph.metric.is_scaled()) StepSurvey{graph, count, ledger}.take({node});
}

void count_scaled_link(double factor, double cost, std::ptrdiff_t count, Ledger& ledger) {
    count_factor(factor, count, ledger);
    ledger.costs.add_scaled(cost, count);
}

double least_paid(const CompiledGraph& graph, double price) {
    if (!graph.metric.is_scaled() || price == infinity) return price;
    const auto& factors = graph.ledger->slope_factors;
    // The margin absorbs the exponential's error.
    if (graph.metric.slopes.model.kind() != Slopes::Kind::custom)
        return least_paid_by(graph.metric.slopes, price) * (1 - 1e-9);
    return factors.empty() ? 0 : price * factors.begin()->first * (1 - 1e-9);
}

}  // namespace wayfield::detail
