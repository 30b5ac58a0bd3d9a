// Graphs and relations as Eigen's sparse matrices. Rows and columns are ids, so a blocked face has an empty
// row and column. Each function throws `Error` if its matrix is too large for Eigen's 32-bit indices.
#pragma once

#include <functional>

#include <Eigen/SparseCore>

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// At (from, to), the cost of the cheapest move; a free one is a stored 0. With `weigh`, the sum of what it
/// gives for the moves between the two instead. Throws `Error`, naming the faces, unless that is finite.
Eigen::SparseMatrix<double> adjacency_matrix(const FaceGraph& graph,
                                             const std::function<double(const Move&)>& weigh = {});

/// The adjacency matrix's row sums on the diagonal, less that matrix. It is symmetric if each move weighs as
/// much as the move back.
Eigen::SparseMatrix<double> laplacian_matrix(const FaceGraph& graph,
                                             const std::function<double(const Move&)>& weigh = {});

/// A column for each move, in the order of Boost's `edge_index`: -1 at the face that it leaves, and 1 at the
/// face that it enters.
Eigen::SparseMatrix<double> incidence_matrix(const FaceGraph& graph);

/// 1 at each (part, related part), whatever the terrain.
Eigen::SparseMatrix<double> relation_matrix(const Map& map, Relationship relationship);

}  // namespace wayfield
