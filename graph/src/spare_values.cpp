#include "spare_values.hpp"

namespace wayfield::detail {
namespace {

void copy_parts(const Values& from, Values& to, std::span<const std::uint32_t> parts) {
    std::visit(
        [&]<class List>(List& list) {
            for (const std::uint32_t part : parts) list[part] = std::get<List>(from)[part];
        },
        to);
}

}  // namespace

void SpareValues::prepare(Map& map, std::span<const ValueEdit> edits) {
    for (const ValueEdit& edit : edits) {
        const std::pair key{edit.kind, edit.name};
        const auto named = map.values_to_change().find(key);
        if (named == map.values_to_change().end()) continue;
        CopyOnWrite<Values>& own = named->second;
        auto spare = spares_.find(key);
        if (own.is_shared()) {
            const CopyOnWrite<Values> shared = own;
            if (spare != spares_.end() && !spare->second.values.is_shared()) {
                copy_parts(*shared, spare->second.values.to_change(), spare->second.stale_parts);
                own = spare->second.values;
            }
            spare = spares_.insert_or_assign(key, Spare{shared, {}}).first;
            own.to_change();
        }
        if (spare == spares_.end()) continue;
        spare->second.stale_parts.push_back(edit.part);
        // A program that has stopped holding copies gets its memory back.
        if (spare->second.stale_parts.size() > map.count(edit.kind) / 1024 + 256) spares_.erase(spare);
    }
}

}  // namespace wayfield::detail
