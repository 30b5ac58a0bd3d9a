// The navigation meshes of Polyanya (Cui, Harabor and Grastien, 2017), versions 1 to 3. Version 3
// counts from 1, and stores obstacles as faces too.
#include "readers/readers.hpp"
#include "readers/tokens.hpp"

namespace wayfield::io {
namespace {

class PolyanyaReader {
public:
    explicit PolyanyaReader(const InputFile& file) : file_(file), tokens_(file, file.text()) {}

    MapFile read(const ReadOptions& options) {
        if (lowercase(tokens_.word("the word 'mesh'")) != "mesh")
            tokens_.fail("a mesh starts with the word 'mesh'");
        version_ = tokens_.number<int>("the version");
        if (version_ < 1 || version_ > 3) tokens_.fail("only versions 1 to 3 are known, not ", version_);
        const auto vertex_count = tokens_.number<std::uint32_t>("the count of vertices");
        const auto face_count = tokens_.number<std::uint32_t>("the count of faces");
        for (std::uint32_t vertex = 0; vertex < vertex_count; ++vertex) read_vertex(vertex);
        for (std::uint32_t face = 0; face < face_count; ++face) read_face(face, face_count);
        if (!tokens_.peek().empty()) {
            tokens_.word("");
            tokens_.fail("there is more than the header's ", face_count, " faces");
        }

        std::ranges::sort(crossings_);

        // The file states its own adjacency, so nothing is welded or split unless that is asked for.
        const Map map = file_.blame([&] {
                                 return Map{polygons_, {options.tolerance.value_or(0), false}};
                             })
                            .with_terrain({{{"obstacle", infinity}, {"walkable", 1}}, walkable_});
        return {with_walls(map)};
    }

private:
    using Crossing = std::pair<std::uint32_t, std::uint32_t>;  // From one face to another.

    void read_vertex(std::uint32_t vertex) {
        const auto x = tokens_.number<double>("x of vertex ", vertex);
        polygons_.vertices.push_back({x, tokens_.number<double>("y of vertex ", vertex)});
        if (version_ == 3) return;
        for (auto left = tokens_.number<std::uint32_t>("the count of faces at vertex ", vertex); left > 0;
             --left) {
            tokens_.number<int>("a face at vertex ", vertex);
        }
    }

    void read_face(std::uint32_t face, std::uint32_t face_count) {
        const std::int64_t first = version_ == 3 ? 1 : 0;
        const int flag = version_ < 3 ? 1 : tokens_.number<int>("the flag of face ", face);
        if (flag != 0 && flag != 1)
            tokens_.fail("face ", face, " has the flag ", flag, "; it must be 0 or 1");
        walkable_.push_back(static_cast<std::uint8_t>(flag));
        const auto corner_count = tokens_.number<std::uint32_t>("the count of corners of face ", face);
        if (corner_count < 3) tokens_.fail("face ", face, " has fewer than three corners");
        corners_.clear();
        while (corners_.size() < corner_count) {
            const std::int64_t vertex = tokens_.number<int>("a corner of face ", face);
            if (vertex < first || vertex - first >= std::ssize(polygons_.vertices)) {
                tokens_.fail("face ", face, " has vertex ", vertex, ", but there are only ",
                             polygons_.vertices.size(), ", counted from ", first);
            }
            corners_.push_back(static_cast<std::uint32_t>(vertex - first));
        }
        polygons_.add_ring(corners_);
        for (std::uint32_t side = 0; side < corner_count; ++side) {
            const std::int64_t written = tokens_.number<int>("a neighbour of face ", face);
            if (version_ < 3 ? written < -1 || written >= face_count : std::abs(written) > face_count) {
                tokens_.fail("face ", face, " has the neighbour ", written, ", but there are only ",
                             face_count, " faces, counted from ", first);
            }
            if (written >= first) crossings_.emplace_back(face, static_cast<std::uint32_t>(written - first));
        }
    }

    [[nodiscard]] bool joins_ground(Crossing crossing) const {
        return crossing.first != crossing.second && walkable_[crossing.first] != 0 &&
               walkable_[crossing.second] != 0;
    }

    /// Where two walkable faces share an edge that the file does not let them cross.
    [[nodiscard]] Map with_walls(const Map& map) const {
        Texts kinds;
        std::vector<Crossing> shared;
        for (const EdgeId edge : map.edges()) {
            const IdList<FaceId> sides = map.joins(edge);
            if (sides.size() > 2)
                file_.fail("faces ", sides[0].index(), ", ", sides[1].index(), " and ", sides[2].index(),
                           " share an edge, so two of them overlap; remove one");
            if (sides.size() < 2) continue;
            const Crossing forth{sides[0].index(), sides[1].index()};
            const Crossing back{forth.second, forth.first};
            shared.insert(shared.end(), {forth, back});
            if (!joins_ground(forth) || std::ranges::binary_search(crossings_, forth)) continue;
            kinds.resize(map.edge_count());
            kinds[edge.index()] = "wall";
        }
        std::ranges::sort(shared);
        require_sound_crossings(shared);
        return kinds.empty() ? map : map.with_values(PartKind::edge, edge_kind_values, std::move(kinds));
    }

    void require_sound_crossings(const std::vector<Crossing>& shared) const {
        for (const auto& [face, other] : crossings_) {
            if (!joins_ground({face, other})) continue;
            if (!std::ranges::binary_search(crossings_, Crossing{other, face}))
                file_.fail("face ", face, " leads to face ", other,
                           ", which does not lead back; list each beside the other, or neither");
            if (!std::ranges::binary_search(shared, Crossing{face, other}))
                file_.fail(
                    "face ", face, " leads to face ", other,
                    ", but they share no edge; mend the corners, or weld them with the option 'tolerance'",
                    detail::Setting{"tolerance"});
        }
    }

    const InputFile& file_;
    Tokens tokens_;
    int version_ = 0;
    Polygons polygons_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::uint8_t> walkable_;
    std::vector<Crossing> crossings_;  // Those that the file allows; sorted once all are read.
};

}  // namespace

bool looks_like_polyanya(const InputFile& file) {
    const auto first = file.first_words();
    return first.size() > 1 && first[0] == "mesh" && first[1].size() == 1;
}

MapFile read_polyanya(const InputFile& file, const ReadOptions& options) {
    return PolyanyaReader{file}.read(options);
}

}  // namespace wayfield::io
