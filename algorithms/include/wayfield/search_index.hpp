#pragma once

#include <iosfwd>

#include <wayfield/path_finder.hpp>

namespace wayfield {

namespace detail {
struct IndexData;
class Router;
}  // namespace detail

/// Preparation that makes optimal queries on one graph many times faster. Hand it to `PathFinder::use` or
/// `Batch::use`. Copies share their data. After an edit it throws `OutOfDate`, and must be prepared anew.
class SearchIndex {
public:
    /// Prepares it in parallel. The result is the same on any number of threads.
    explicit SearchIndex(const FaceGraph& graph, const Progress& progress = {});

    /// Throws `Error`, saying which, if the data is cut off, damaged, of a later version, or made for another
    /// map or other rules.
    static SearchIndex read(std::istream& in, const FaceGraph& graph);
    void write(std::ostream& out) const;

    [[nodiscard]] const FaceGraph& graph() const;
    [[nodiscard]] std::size_t memory_bytes() const;

    /// Not part of the stable interface.
    [[nodiscard]] std::unique_ptr<detail::Router> make_router() const;

private:
    explicit SearchIndex(std::shared_ptr<const detail::IndexData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::IndexData> data_;
};

}  // namespace wayfield
