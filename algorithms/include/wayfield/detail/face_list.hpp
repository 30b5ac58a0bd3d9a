#pragma once

#include <algorithm>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

/// A list of faces, maybe with repeats, that can be searched by node.
class FaceList {
public:
    struct Entry {
        Node node;
        std::size_t place = 0;
    };

    /// Throws `Error` for a face that the map lacks.
    explicit FaceList(const FaceGraph& graph, std::span<const FaceId> faces)
        : faces_(faces.begin(), faces.end()) {
        for (const FaceId face : faces) by_node_.push_back({graph.compiled().node(face), by_node_.size()});
        std::ranges::sort(by_node_, {}, &Entry::node);
    }

    [[nodiscard]] std::span<const FaceId> faces() const { return faces_; }
    /// In no order.
    [[nodiscard]] std::span<const Entry> entries_at(Node node) const {
        const auto [first, end] = std::equal_range(by_node_.begin(), by_node_.end(), Entry{node},
                                                   [](Entry a, Entry b) { return a.node < b.node; });
        return {first, end};
    }

private:
    std::vector<FaceId> faces_;
    std::vector<Entry> by_node_;
};

}  // namespace wayfield::detail
