// Terrain with its ids, the pieces that stacks and fences share, places and objects.
#include "saved/map_bytes.hpp"
#include "saved/records.hpp"

namespace wayfield::io {
namespace {

/// Numbers the different pieces by their first use, whether or not equal ones share their memory.
class PieceNumbering {
public:
    explicit PieceNumbering(const Map& map) {
        const TerrainLayer& layer = map.terrain();
        for (std::size_t id = layer.numbers().size(); id < layer.terrains().size(); ++id) {
            for (const auto& piece : layer.named(TerrainId{static_cast<std::uint32_t>(id)}).stack)
                add(*piece);
        }
        for (const detail::Fence& fence : map.objects().fences) add(*fence.piece);
    }

    [[nodiscard]] std::size_t of(const Piece& piece) const { return by_address_.at(&piece); }
    void pack(Packer& out) const {
        out.whole(by_bytes_.size());
        out.bytes += bytes_;
    }

private:
    void add(const Piece& piece) {
        if (by_address_.contains(&piece)) return;
        const auto& [name, aliases, price, hints, role] = piece;
        Packer out;
        out.text(name);
        out.texts(aliases);
        out.optional_number(price);
        out.list(hints, [&](const auto& hint) {
            out.text(hint.first);
            out.number(hint.second);
        });
        out.text(word_for(role));
        const auto [entry, is_new] = by_bytes_.try_emplace(out.bytes, by_bytes_.size());
        if (is_new) bytes_ += out.bytes;
        by_address_.emplace(&piece, entry->second);
    }

    std::map<const Piece*, std::size_t> by_address_;
    std::map<std::string, std::size_t> by_bytes_;
    std::string bytes_;
};

Stack unpack_pieces(Unpacker& in) {
    Stack pieces;
    in.list([&] {
        Piece piece;
        piece.name = in.text();
        piece.aliases = in.texts();
        piece.price = in.optional_number();
        in.list([&] {
            const std::string name = in.text();
            piece.hints[name] = in.number();
        });
        piece.role = in.choice<Piece::Role>("role of a piece");
        pieces.push_back(std::make_shared<Piece>(std::move(piece)));
    });
    return pieces;
}

void pack_terrain(Packer& out, const TerrainLayer& layer, const PieceNumbering& pieces) {
    out.numbers(layer.numbers());
    out.flag(layer.asks_for_rules());
    out.whole(layer.terrains().size() - layer.numbers().size());
    for (const TerrainId id : layer.terrains()) {
        if (layer.is_numeric(id)) continue;
        const auto& [name, price, aliases, price_is_guess, stack] = layer.named(id);
        out.text(name);
        out.optional_number(price);
        out.texts(aliases);
        out.flag(price_is_guess);
        out.list(stack, [&](const auto& piece) { out.whole(pieces.of(*piece)); });
    }
    const IdRange<FaceId> faces{layer.face_count()};
    const bool is_only_numbers =
        layer.plane().size() == faces.size() && layer.terrains().size() == faces.size() &&
        std::ranges::all_of(faces, [&](FaceId face) { return layer.of(face).index() == face.index(); });
    out.list(is_only_numbers ? IdRange<FaceId>{0} : faces,
             [&](FaceId face) { out.whole(layer.of(face).index()); });
}

TerrainLayer unpack_terrain(Unpacker& in, const Stack& pieces) {
    Numbers numbers = in.numbers();
    const bool asks_for_rules = in.flag();
    std::vector<Terrain> named;
    in.list([&] {
        Terrain& terrain = named.emplace_back();
        terrain.name = in.text();
        terrain.price = in.optional_number();
        terrain.aliases = in.texts();
        terrain.price_is_guess = in.flag();
        in.list([&] { terrain.stack.push_back(pieces[in.below(pieces.size(), "piece")]); });
    });
    std::vector<std::uint32_t> faces(in.count());
    for (std::uint32_t& terrain : faces) terrain = in.below(numbers.size() + named.size(), "terrain");
    return TerrainLayer::from_parts(std::move(numbers), asks_for_rules, std::move(named), std::move(faces));
}

void pack_places(Packer& out, const Places& places) {
    out.list(places, [&](const auto& place) {
        out.text(place.first);
        out.list(place.second, [&](FaceId face) { out.whole(face.index()); });
    });
}

Places unpack_places(Unpacker& in, const Map& map) {
    Places places;
    in.list([&] {
        std::vector<FaceId>& faces = places[in.text()];
        in.list([&] { faces.push_back(in.face(map)); });
    });
    return places;
}

void pack_objects(Packer& out, const Objects& objects, const PieceNumbering& pieces) {
    const auto& [areas, strays, fences] = objects;
    pack_places(out, areas);
    out.list(strays, [&](const auto& stray) {
        out.text(stray.first);
        out.number(stray.second.x);
        out.number(stray.second.y);
    });
    out.list(fences, [&](const detail::Fence& fence) {
        const auto& [piece, parted] = fence;
        out.whole(pieces.of(*piece));
        out.face_pairs(parted);
    });
}

Objects unpack_objects(Unpacker& in, const Map& map, const Stack& pieces) {
    Objects objects;
    objects.areas = unpack_places(in, map);
    in.list([&] {
        Point& stray = objects.strays[in.text()];
        stray = {in.number(), in.number()};
    });
    in.list([&] {
        auto& fence = objects.fences.emplace_back(detail::Fence{pieces[in.below(pieces.size(), "piece")]});
        in.list([&] {
            const FaceId one = in.face(map);
            fence.parted.emplace_back(one, in.face(map));
        });
    });
    return objects;
}

void pack_stairways(Packer& out, const std::vector<Stairway>& stairways) {
    out.list(stairways, [&](const Stairway& way) {
        const auto& [from, to, kind, cost, is_one_way] = way;
        out.whole(from.index());
        out.whole(to.index());
        out.text(kind);
        out.number(cost);
        out.flag(is_one_way);
    });
}

std::vector<Stairway> unpack_stairways(Unpacker& in, const Map& map) {
    std::vector<Stairway> stairways;
    in.list([&] { stairways.push_back({in.face(map), in.face(map), in.text(), in.number(), in.flag()}); });
    return stairways;
}

}  // namespace

void pack_ground(Packer& out, const Map& map) {
    const PieceNumbering pieces{map};
    pieces.pack(out);
    pack_terrain(out, map.terrain(), pieces);
    out.text(word_for(map.step_cost()));
    pack_places(out, map.places());
    pack_objects(out, map.objects(), pieces);
    pack_stairways(out, map.stairways());
    Texts notes = map.notes();
    std::erase(notes, note_on_saved_rules);  // It is about the file that the map came from.
    out.texts(notes);
}

Map unpack_ground(Unpacker& in, const Map& shape) {
    const Stack pieces = unpack_pieces(in);
    Map map = shape.with_terrain(unpack_terrain(in, pieces));
    map = map.with_step_cost(in.choice<StepCost>("step cost"));
    map = map.with_places(unpack_places(in, map));
    map = map.with_objects(unpack_objects(in, map, pieces));
    if (in.version() >= 2) map = map.with_stairways(unpack_stairways(in, map));
    return map.with_notes(in.texts());
}

}  // namespace wayfield::io
