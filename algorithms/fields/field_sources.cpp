// Checks a change of a field's sources, and has the field mended or computed anew.
#include "fields/field_data.hpp"

namespace wayfield {
namespace {

using detail::FieldData;

void require_own_sources(const FieldData& field) {
    if (field.is_sum() || field.flight)
        detail::fail("this field has no sources of its own; change those of a field that it was made from");
}

Source numbered_source(const FieldData& field, std::size_t number) {
    require_own_sources(field);
    const std::optional<Source> source = number < field.sources.size() ? field.sources[number] : std::nullopt;
    if (!source) detail::fail("the field has no source number ", number);
    return *source;
}

void set_source(FieldData& field, std::size_t number, const std::optional<Source>& source) {
    const std::optional<detail::UnitMoves> renewed =
        field.moves.follows_log()
            ? std::nullopt
            : std::make_optional<detail::UnitMoves>(field.graph, field.moves.obstacles());
    const detail::UnitMoves& moves = renewed ? *renewed : field.moves;
    if (source) {
        detail::require_start(moves.graph(), *source);
        static_cast<void>(moves.open_node(source->face, "source"));
    }
    if (number == field.sources.size()) field.sources.emplace_back();
    const bool is_current = detail::catch_up(field);
    const std::optional<Source> before = std::exchange(field.sources[number], source);
    const auto is_blocked = [&](const std::optional<Source>& other) {
        return other && !moves.is_open(moves.graph().node(other->face));
    };
    ++field.changes;
    field.is_damaged = true;
    try {
        if (is_current && !field.is_continuous &&
            detail::repair_source(field, static_cast<std::uint32_t>(number), before)) {
            field.is_damaged = false;
        } else if (std::ranges::none_of(field.sources, is_blocked)) {
            detail::compute_anew(field);
        }
    } catch (const Error&) {
        // The costs cannot be summed exactly with this source, though they could without it.
        field.sources[number] = before;
        if (is_current) detail::compute_anew(field);
        throw;
    }
}

}  // namespace

std::size_t Field::add_source(FaceId face, double cost) {
    require_own_sources(*data_);
    const auto unused = std::ranges::find_if(data_->sources, [](const auto& source) { return !source; });
    const auto number = static_cast<std::size_t>(unused - data_->sources.begin());
    set_source(*data_, number, Source{face, cost});
    return number;
}

void Field::move_source(std::size_t source, FaceId to, std::optional<double> cost) {
    set_source(*data_, source, Source{to, cost.value_or(numbered_source(*data_, source).cost)});
}

void Field::remove_source(std::size_t source) {
    numbered_source(*data_, source);
    set_source(*data_, source, std::nullopt);
}

}  // namespace wayfield
