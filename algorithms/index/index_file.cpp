// The index's stored form, which docs/output.md describes.

#include <cstring>
#include <istream>

#include <boost/crc.hpp>

#include "index/index_data.hpp"

namespace wayfield {
namespace detail {
namespace {

constexpr std::string_view index_magic = "WAYINDEX";
constexpr std::uint64_t index_version = 4;

/// Stored files depend on this function, so it must never change.
class Fingerprint {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        for (const std::uint64_t word : {static_cast<std::uint64_t>(numbers)...})
            value = (std::rotl(value, 23) ^ word) * 0x9E3779B97F4A7C15U;
    }

    std::uint64_t value = 1;
};

std::uint64_t map_fingerprint(const Map& map, bool as_lattice = true) {
    Fingerprint print;
    print.add(map.face_count(), map.edge_count(), as_lattice && map.is_lattice() ? map.grid().columns : 0);
    std::vector<std::uint64_t> by_terrain;
    for (const TerrainId terrain : map.terrain().terrains()) {
        Fingerprint name;
        for (const char letter : map.terrain().name(terrain)) name.add(static_cast<unsigned char>(letter));
        by_terrain.push_back(name.value);
    }
    for (const FaceId face : map.faces()) print.add(by_terrain[map.terrain().of(face).index()]);
    return print.value;
}

std::uint64_t moves_fingerprint(const CompiledGraph& graph) {
    Fingerprint print;
    print.add(std::bit_cast<std::uint64_t>(graph.metric.scale.per_unit()));
    for (const FaceId face : graph.map.faces()) {
        // A sum, so that the order of the moves plays no part.
        std::uint64_t moves = 0;
        graph.for_each_move(graph.node(face), Direction::from, [&](Node next, Ticks cost) {
            Fingerprint move;
            move.add(graph.face(next).index(), cost, 0);
            moves += move.value;
        });
        print.add(graph.is_open(graph.node(face)), moves);
    }
    return print.value;
}

/// Before version 3, the scale depended on all the costs that the rules named. It is found by trial.
bool has_moves_at_an_earlier_scale(const CompiledGraph& graph, std::uint64_t fingerprint) {
    for (int places = 0; places <= graph.metric.scale.places() + 12; ++places) {
        try {
            if (moves_fingerprint({graph.map, graph.rules, TickScale{places}}) == fingerprint) return true;
        } catch (const Error&) {
            break;  // The costs fit no finer scale either.
        }
    }
    return false;
}

/// Version 1 has the same layout, but holds other costs for moves round corners with extras, for portals that
/// were given twice, for edge kinds with a `*`, and for steps on a mesh. Lengths on the globe came from the
/// system's maths library, and may be a tick off. Such an index is prepared anew.
bool had_other_costs_in_version_1(const CompiledGraph& graph) {
    const RuleSet& rules = graph.rules.rule_set();
    const bool has_corners = graph.is_lattice() ? graph.map.grid().kind == GridKind::square8 : rules.touching;
    return (has_corners && graph.tariff.has_crossings()) || !rules.portals.empty() ||
           !rules.edge_kind_costs.empty() || graph.map.is_geographic() ||
           (!graph.is_lattice() && graph.map.values(PartKind::vertex, height_values) != nullptr);
}

struct IndexHeader {
    std::uint64_t version = index_version;
    std::uint64_t map = 0;
    std::uint64_t moves = 0;
    std::uint64_t kind = 0;
    std::uint64_t is_symmetric = 0;
    std::uint64_t core_size = 0;
    std::array<std::uint64_t, 7> lengths{};
};

// These are written as they lie in memory, where padding would hold whatever was there before.
static_assert(std::has_unique_object_representations_v<IndexHeader> &&
              std::has_unique_object_representations_v<Hierarchy::Arc>);

template <class Stored, class Visit>
void for_each_array(Stored& hierarchy, const Visit& visit) {
    std::size_t index = 0;
    const auto each = [&](auto&... arrays) { (visit(index++, arrays), ...); };
    each(hierarchy.originals, hierarchy.sides[0].starts, hierarchy.sides[0].arcs, hierarchy.sides[1].starts,
         hierarchy.sides[1].arcs, hierarchy.core_costs, hierarchy.core_parents);
}

void require_little_endian() {
    if (std::endian::native != std::endian::little) fail("index files need a little-endian machine");
}

class CheckedReader {
public:
    explicit CheckedReader(std::istream& in) : in_(in) {}

    void read(void* out, std::size_t size) {
        if (!in_.read(static_cast<char*>(out), static_cast<std::streamsize>(size)))
            fail("the index is cut off");
        checksum_.process_bytes(out, size);
    }

    /// In pieces, so that a false length cannot take more memory than the file has bytes.
    template <class Item>
    void read(std::vector<Item>& array, std::uint64_t length) {
        while (array.size() < length) {
            const std::size_t filled = array.size();
            array.resize(std::min<std::uint64_t>(length, filled + (1U << 20U)));
            read(array.data() + filled, (array.size() - filled) * sizeof(Item));
        }
    }

    void require_checksum() {
        const std::uint32_t expected = checksum_.checksum();
        std::uint32_t stored = 0;
        read(&stored, sizeof stored);
        if (stored != expected) fail("the index is corrupt: its checksum does not match");
    }

private:
    std::istream& in_;
    boost::crc_32_type checksum_;
};

/// Whether searching it stays within its arrays.
bool is_well_formed(const Hierarchy& hierarchy, const std::vector<Vertex>& keys) {
    std::vector<Vertex> originals = hierarchy.originals;
    std::ranges::sort(originals);
    const std::size_t count = hierarchy.vertex_count();
    const std::uint64_t core = hierarchy.core_size;
    const auto is_cost = [](Ticks cost) { return cost >= 0 && cost <= max_step; };
    const auto has_sound_arcs = [&](std::size_t side) {
        const auto& [starts, arcs] = hierarchy.sides[side];
        if (starts.size() != count + 1 || !std::ranges::is_sorted(starts) || starts.back() != arcs.size())
            return false;
        for (Vertex vertex = 0; vertex < count; ++vertex) {
            for (const Hierarchy::Arc& arc : hierarchy.arcs(side, vertex)) {
                if (arc.other >= count || arc.other < std::min(vertex + 1, hierarchy.first_of_core()) ||
                    !is_cost(arc.cost) ||
                    (arc.middle != no_vertex && arc.middle >= std::min(vertex, arc.other)))
                    return false;
            }
        }
        return true;
    };
    return core <= count && hierarchy.core_costs.size() == core * core &&
           hierarchy.core_parents.size() == core * core && has_sound_arcs(0) &&
           (hierarchy.is_symmetric || has_sound_arcs(1)) && originals == keys &&
           std::ranges::all_of(hierarchy.core_costs, is_cost) &&
           std::ranges::all_of(hierarchy.core_parents, [&](std::size_t parent) { return parent < core; });
}

}  // namespace
}  // namespace detail

void SearchIndex::write(std::ostream& out) const {
    using namespace detail;
    require_little_endian();
    data_->require_current();
    // The other parts are prepared about as fast as they could be read.
    const Hierarchy empty;
    // One that has outlasted an edit holds old costs.
    const bool is_stored = data_->part() == IndexData::Part::hierarchy;
    const Hierarchy& hierarchy = is_stored ? data_->hierarchy->hierarchy : empty;
    IndexHeader header{index_version,
                       map_fingerprint(graph().map()),
                       moves_fingerprint(graph().compiled()),
                       static_cast<std::uint64_t>(is_stored ? data_->hierarchy->kind : IndexKind::none),
                       hierarchy.is_symmetric ? 1U : 0U,
                       hierarchy.core_size};
    for_each_array(hierarchy,
                   [&](std::size_t index, const auto& array) { header.lengths[index] = array.size(); });
    boost::crc_32_type checksum;
    const auto put = [&](const void* bytes, std::size_t size) {
        out.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size));
        checksum.process_bytes(bytes, size);
    };
    const auto put_checksum = [&] {
        const std::uint32_t sum = checksum.checksum();
        put(&sum, sizeof sum);
    };
    out << index_magic;
    put(&header, sizeof header);
    put_checksum();
    for_each_array(hierarchy, [&](std::size_t /*index*/, const auto& array) {
        put(array.data(), std::span{array}.size_bytes());
    });
    put_checksum();
}

SearchIndex SearchIndex::read(std::istream& in, const FaceGraph& graph) {
    using namespace detail;
    require_little_endian();
    std::string magic(index_magic.size(), '\0');
    in.read(magic.data(), std::ssize(magic));
    if (!index_magic.starts_with(magic.substr(0, static_cast<std::size_t>(in.gcount()))))
        fail("this is no Wayfield index");
    CheckedReader reader{in};
    IndexHeader header;
    reader.read(&header, sizeof header);
    if (header.version == 0 || header.version > index_version)
        fail("the index is corrupt, or of a later format version: ", header.version);
    reader.require_checksum();
    // Version 1 took the dual of a lattice for polygons.
    const bool is_of_polygons = header.version == 1 && graph.map().is_dual() && graph.map().is_lattice();
    if (header.map != map_fingerprint(graph.map(), !is_of_polygons))
        fail("the index was made for another map");
    const bool has_same_moves = !is_of_polygons && header.moves == moves_fingerprint(graph.compiled());
    const auto is_outdated = [&] {
        return is_of_polygons || (header.version == 1 && had_other_costs_in_version_1(graph.compiled())) ||
               (header.version < 3 && has_moves_at_an_earlier_scale(graph.compiled(), header.moves));
    };
    if (!has_same_moves && !is_outdated()) fail("the index was made for other rules");

    Hierarchy hierarchy{header.is_symmetric != 0, static_cast<std::size_t>(header.core_size), {}, {}, {}, {}};
    for_each_array(hierarchy,
                   [&](std::size_t index, auto& array) { reader.read(array, header.lengths[index]); });
    reader.require_checksum();
    const auto is_kind = [&](IndexKind kind) { return header.kind == static_cast<std::uint64_t>(kind); };
    if (!has_same_moves || is_kind(header.version < 4 ? IndexKind::retired : IndexKind::none))
        return SearchIndex{graph};
    const bool is_by_corners = is_kind(IndexKind::corners) || is_kind(IndexKind::jump_points);
    if (is_by_corners && !supports(Solver::index_of_corners, graph.compiled().summary.features))
        fail("the index was made for other rules");
    const auto kind = static_cast<IndexKind>(header.kind);
    if ((!is_by_corners && !is_kind(IndexKind::moves)) ||
        !is_well_formed(hierarchy, base_keys(graph.compiled(), kind)))
        fail("the index is corrupt: its arrays do not fit together");
    return SearchIndex{std::make_shared<IndexData>(
        graph, std::make_shared<HierarchyIndex>(graph.compiled(), kind, std::move(hierarchy)))};
}

}  // namespace wayfield
