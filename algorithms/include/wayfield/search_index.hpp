#pragma once

#include <iosfwd>

#include <wayfield/path_finder.hpp>

namespace wayfield {

namespace detail {
class IndexData;
}  // namespace detail

/// Preparation that makes optimal queries on one graph many times faster. Hand it to `PathFinder::use` or
/// `Batch::use`. Copies share their data. After an edit it throws `OutOfDate` until `update()`.
class SearchIndex {
public:
    /// Prepares it in parallel. The result is the same on any number of threads.
    explicit SearchIndex(const FaceGraph& graph, const Progress& progress = {});

    /// Reads what `write` wrote. Throws `Error`, saying which, if the data is cut off, damaged, of a later
    /// version, or made for another map or other rules.
    static SearchIndex read(std::istream& in, const FaceGraph& graph);
    /// Stores it in a binary stream, which needs no `wayfield::io`. Throws `OutOfDate` after an edit.
    void write(std::ostream& out) const;

    /// Catches up with the graph's edits, and so do all copies, and the finders and batches that use them. No
    /// other thread may use them meanwhile. If it throws, the index stays out of date until a later call.
    void update();
    /// An index of its own, whose `graph()` is a snapshot of this one's. Other threads may use it while this
    /// one is edited and updated. Taking it copies nothing that grows with the map. Throws `OutOfDate`.
    [[nodiscard]] SearchIndex snapshot() const;

    [[nodiscard]] const FaceGraph& graph() const;
    [[nodiscard]] std::size_t memory_bytes() const;

    // Not part of the stable interface.
    /// Whether `write` stores what it holds. If not, `read` prepares it again.
    [[nodiscard]] bool is_stored_whole() const;
    [[nodiscard]] const std::shared_ptr<detail::IndexData>& data() const { return data_; }

private:
    explicit SearchIndex(std::shared_ptr<detail::IndexData> data) : data_(std::move(data)) {}

    std::shared_ptr<detail::IndexData> data_;
};

}  // namespace wayfield
