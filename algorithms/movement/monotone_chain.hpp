#pragma once

#include "movement/triangulation.hpp"

namespace wayfield::detail {

/// What is left to triangulate of a strip that a sweep passes along: a corner on one bank, and then corners
/// on the other that bend away from the strip (Garey, Johnson, Preparata and Tarjan, 1978).
class MonotoneChain {
public:
    enum class Bank : std::uint8_t { lower, upper };

    explicit MonotoneChain(std::uint32_t first) : corners_{first} {}

    [[nodiscard]] std::uint32_t last() const { return corners_.back(); }
    [[nodiscard]] Bank bank() const { return bank_; }

    /// Cuts off the triangles that the next corner completes.
    void add(std::uint32_t corner, Bank bank, const ConvexMesh& mesh, Triangulation& result) {
        if (bank != bank_) {
            close(corner, result);
            corners_.assign(1, std::uint32_t{last()});
            bank_ = bank;
        }
        for (; corners_.size() >= 2; corners_.pop_back()) {
            const auto triangle = triangle_on(corners_.size() - 1, corner);
            const Point apex = result.corners[triangle[0]].at;
            if (mesh.turn(result.corners[triangle[1]].at - apex, result.corners[triangle[2]].at - apex) <= 0)
                break;
            result.triangles.push_back(triangle);
        }
        corners_.push_back(corner);
    }

    /// At the corner in which both banks meet.
    void close(std::uint32_t corner, Triangulation& result) const {
        for (std::size_t i = 1; i < corners_.size(); ++i) result.triangles.push_back(triangle_on(i, corner));
    }

private:
    [[nodiscard]] std::array<std::uint32_t, 3> triangle_on(std::size_t link, std::uint32_t corner) const {
        if (bank_ == Bank::lower) return {corners_[link - 1], corners_[link], corner};
        return {corners_[link], corners_[link - 1], corner};
    }

    std::vector<std::uint32_t> corners_;
    Bank bank_ = Bank::lower;
};

}  // namespace wayfield::detail
