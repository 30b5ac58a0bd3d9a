#pragma once

#include <atomic>
#include <mutex>

#include <wayfield/map.hpp>

namespace wayfield::io {

/// One coordinate of every face. A search reads it for a few faces, and so it is computed as it is read. An
/// audit reads it for all faces again and again, and so asks for a table.
class FaceAxis {
public:
    /// Those that this map has, as formulas call them.
    static std::vector<std::string> names(const Map& map);
    static bool is_whole(const Map& map, std::string_view name) { return map.is_lattice() && name[0] != 'c'; }

    FaceAxis(Map map, std::string_view name)
        : map_(std::move(map)), letter_(name.back()), is_center_(!is_whole(map_, name)) {}

    /// Any thread may call it at any time.
    void tabulate() const;

    // Precondition of these: the map has the faces.
    [[nodiscard]] double at(FaceId face) const;
    void load(std::span<const FaceId> faces, double less, double* values) const;

private:
    Map map_;
    char letter_;
    bool is_center_;
    mutable std::mutex tabulating_;
    mutable std::atomic<bool> has_table_ = false;
    mutable std::vector<double> table_;
};

}  // namespace wayfield::io
