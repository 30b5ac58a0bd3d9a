// What later layers can hand to a search.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/face_graph.hpp>
#include <wayfield/method.hpp>

namespace wayfield::detail {

inline void require_same_graph(const CompiledGraph& own, const FaceGraph& other, const char* what) {
    if (&other.compiled() != &own) fail(what, " of another graph cannot be used");
}

/// A consistent lower bound, besides the geometric one.
class Guide {
public:
    virtual ~Guide() = default;
    /// Throws `OutOfDate` if the graph has been edited.
    virtual void require_current() const = 0;
    [[nodiscard]] virtual Ticks bound(Node from, Node to) const = 0;
};

/// Finds a cheapest route by a method of its own. Each finder has one to itself.
class Router {
public:
    struct Answer {
        std::optional<Ticks> cost{};
        std::size_t expanded = 0;
        bool is_over_limit = false;
        bool has_given_up = false;       // Then the rest means nothing, and the next solver is asked.
        std::optional<Ticks> least{};    // A proved lower bound on the optimum; nothing if `cost` is exact.
        std::optional<Method> method{};  // From a router that has the choice of several.
    };

    virtual ~Router() = default;
    /// Precondition: both ends are open. Adds the route's faces to an empty list, unless that is null.
    virtual Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) = 0;
    /// The same, but the route may cost up to `factor` times `Answer::least`. It must still lie within the
    /// limit, and be found if any route does. Precondition: the factor is finite, and 1 or more; there is one
    /// goal, unless the solver supports several.
    virtual Answer route_within(Node from, std::span<const Node> goals, Ticks limit, double /*factor*/,
                                std::vector<FaceId>* faces) {
        return route(from, goals.front(), limit, faces);
    }
    /// Whether it is an index that answers by cells, which take some microseconds to set out.
    [[nodiscard]] virtual bool has_cells() const { return false; }
    /// The exact costs to this open goal, until the next call. Null from a router that needs a price above 0.
    virtual const Guide* guide_to(Node /*goal*/) { return nullptr; }
};

/// A router that can use a factor, and for which an exact route is one within the factor 1.
class FactorRouter : public Router {
public:
    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) final {
        return route_within(from, {&to, 1}, limit, 1, faces);
    }
    Answer route_within(Node from, std::span<const Node> goals, Ticks limit, double factor,
                        std::vector<FaceId>* faces) override = 0;
};

}  // namespace wayfield::detail
