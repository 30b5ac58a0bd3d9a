#include "value_writer.hpp"

namespace wayfield::detail {
namespace {

/// Whether a name that the map lacks is to hold texts. Rules could not read their own in another type.
bool starts_texts(const ValueEdit& edit) {
    if (edit.sets(PartKind::edge, edge_kind_values)) return true;
    if (edit.kind != PartKind::edge && edit.name == height_values) return false;
    return std::holds_alternative<std::string>(edit.value);
}

void swap_value(Values& values, ValueEdit& edit) {
    std::visit(
        [&]<class Item>(std::vector<Item>& list) { std::swap(list[edit.part], std::get<Item>(edit.value)); },
        values);
}

}  // namespace

ValueWriter::ValueWriter(Map& map, std::span<const ValueEdit> edits) : map_(map), edits_(edits) {
    for (const ValueEdit& edit : edits) {
        const std::uint32_t part = map.checked_index(edit.kind, edit.part);
        const Values* const known = map.values(edit.kind, edit.name);
        const bool are_texts =
            known != nullptr
                ? std::holds_alternative<Texts>(*known)
                : new_names_.try_emplace({edit.kind, edit.name}, starts_texts(edit)).first->second;
        if (are_texts == std::holds_alternative<std::string>(edit.value)) continue;
        fail("the ", edit.kind, " values '", edit.name, "' are ", are_texts ? "texts" : "numbers", ", but ",
             edit.kind, ' ', map.shape().label(edit.kind, part), " is given a ",
             are_texts ? "number" : "text");
    }
}

void ValueWriter::write() {
    for (const auto& [key, are_texts] : new_names_) {
        const std::size_t count = map_.count(key.first);
        map_.values_to_change().emplace(
            key, CopyOnWrite{are_texts ? Values{Texts(count)}
                                       : Values{Numbers(count, std::numeric_limits<double>::quiet_NaN())}});
    }
    replaced_.reserve(edits_.size());
    for (const ValueEdit& edit : edits_) {
        Values& values = map_.values_to_change().at({edit.kind, edit.name}).to_change();
        swap_value(values, replaced_.emplace_back(edit));
    }
}

void ValueWriter::put_back() {
    for (; !replaced_.empty(); replaced_.pop_back()) {
        ValueEdit& old = replaced_.back();
        swap_value(map_.values_to_change().at({old.kind, old.name}).to_change(), old);
    }
    for (const auto& [key, are_texts] : new_names_) map_.values_to_change().erase(key);
}

}  // namespace wayfield::detail
