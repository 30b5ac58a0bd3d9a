#include <wayfield/search_index.hpp>

#include "index/index_data.hpp"
#include "search/search.hpp"

namespace wayfield {

SearchIndex::SearchIndex(const FaceGraph& graph, const Progress& progress)
    : data_(std::make_shared<detail::IndexData>(graph, detail::index_solvers, progress)) {}

void SearchIndex::update() {
    data_->update();
}

SearchIndex SearchIndex::snapshot() const {
    data_->require_current();
    auto copy = std::make_shared<detail::IndexData>(*data_);
    copy->graph = graph().snapshot();
    return SearchIndex{std::move(copy)};
}

const FaceGraph& SearchIndex::graph() const {
    return data_->graph;
}

std::size_t SearchIndex::memory_bytes() const {
    const auto bytes = [](const auto&... parts) { return ((parts ? parts->memory_bytes() : 0) + ...); };
    return bytes(data_->hierarchy, data_->cells, data_->landmarks);
}

bool SearchIndex::is_stored_whole() const {
    return data_->part() == detail::IndexData::Part::hierarchy;
}

void PathFinder::use(const SearchIndex& index) {
    detail::require_same_graph(search_->graph(), index.graph(), "the index");
    search_->index = detail::make_index_router(index.data());
}

}  // namespace wayfield
