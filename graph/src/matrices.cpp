#include <wayfield/matrices.hpp>

#include <cmath>

#include <wayfield/detail/message.hpp>

namespace wayfield {
namespace {

class MatrixEntries {
public:
    MatrixEntries(std::size_t rows, std::size_t columns) : rows_(fitting(rows)), columns_(fitting(columns)) {}

    void add(std::size_t row, std::size_t column, double value) {
        fitting(entries_.size() + 1);
        entries_.emplace_back(static_cast<int>(row), static_cast<int>(column), value);
    }
    /// Entries at one place are added.
    [[nodiscard]] Eigen::SparseMatrix<double> matrix() const {
        Eigen::SparseMatrix<double> made{rows_, columns_};
        made.setFromTriplets(entries_.begin(), entries_.end());
        return made;
    }

private:
    static int fitting(std::size_t count) {
        if (!std::in_range<int>(count)) detail::fail("the matrix is too large for 32-bit indices");
        return static_cast<int>(count);
    }

    int rows_;
    int columns_;
    std::vector<Eigen::Triplet<double>> entries_;
};

/// Calls `visit(move, value)` for what the adjacency matrix adds up.
template <class Visit>
void for_each_weighed_move(const FaceGraph& graph, const std::function<double(const Move&)>& weigh,
                           const Visit& visit) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces()) {
        const MoveRange range = graph.moves_from(face);
        moves.assign(range.begin(), range.end());
        std::ranges::sort(moves);
        if (!weigh) moves.erase(std::ranges::unique(moves, {}, &Move::to).begin(), moves.end());
        for (const Move& move : moves) {
            const double value = weigh ? weigh(move) : move.cost;
            if (!std::isfinite(value))
                detail::fail("the move from ", graph.map().label(face), " to ", graph.map().label(move.to),
                             " weighs ", value, "; it must be finite");
            visit(move, value);
        }
    }
}

}  // namespace

Eigen::SparseMatrix<double> adjacency_matrix(const FaceGraph& graph,
                                             const std::function<double(const Move&)>& weigh) {
    MatrixEntries entries{graph.map().face_count(), graph.map().face_count()};
    for_each_weighed_move(graph, weigh,
                          [&](const Move& move, double value) { entries.add(move.from, move.to, value); });
    return entries.matrix();
}

Eigen::SparseMatrix<double> laplacian_matrix(const FaceGraph& graph,
                                             const std::function<double(const Move&)>& weigh) {
    MatrixEntries entries{graph.map().face_count(), graph.map().face_count()};
    for_each_weighed_move(graph, weigh, [&](const Move& move, double value) {
        entries.add(move.from, move.from, value);
        entries.add(move.from, move.to, -value);
    });
    return entries.matrix();
}

Eigen::SparseMatrix<double> incidence_matrix(const FaceGraph& graph) {
    MatrixEntries entries{graph.map().face_count(), graph.move_count()};
    std::size_t column = 0;
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) {
            entries.add(move.from, column, -1);
            entries.add(move.to, column++, 1);
        }
    }
    return entries.matrix();
}

Eigen::SparseMatrix<double> relation_matrix(const Map& map, Relationship relationship) {
    const std::size_t rows = map.count(detail::source_kind(relationship));
    MatrixEntries entries{rows, map.count(detail::target_kind(relationship))};
    for (std::uint32_t part = 0; part < rows; ++part) {
        detail::IndexList found;
        map.shape().relate(relationship, part, found);
        for (const std::uint32_t other : found) entries.add(part, other, 1);
    }
    return entries.matrix();
}

}  // namespace wayfield
