// Makes a map from what an editor draws. Pieces are laid from the bottom up.
#pragma once

#include <set>
#include <unordered_map>

#include "readers/editors/sheet.hpp"
#include "readers/map_file.hpp"

namespace wayfield::io {

/// What faces cost where nothing has a stated price.
struct Flooring {
    Terrain bare;                 // Where no tile shows.
    std::optional<double> tiled;  // Where one does.
};

/// Throws `Error` for a grid that a file's few tiles would make huge.
void require_filled(const Grid& grid, std::size_t tiles);

class Board {
public:
    enum class PieceId : std::uint32_t {};

    /// The options may walk squares as another grid. Throws `Error` if they cannot.
    Board(const Grid& drawn, const Layout& layout, const ReadOptions& options, Flooring flooring);

    [[nodiscard]] Sheet& sheet() { return sheet_; }

    /// Equal pieces get one id.
    PieceId enrol(Piece piece);
    void put(FaceId face, PieceId piece);
    /// On the faces whose centres the figure holds.
    void cover(const Figure& figure, PieceId piece);
    /// The same for an object, which is also a fence between the other faces that it parts.
    void add_object(Point middle, const Figure& figure, const Piece& piece);
    /// Makes the face under `middle` a place of each name, and those under the figure an area.
    void name(const std::set<std::string>& names, Point middle, const Figure& figure);

    [[nodiscard]] MapFile finish();

private:
    /// A stack, as its top piece and the stack below. The first is the empty stack.
    struct Pile {
        std::uint32_t below = 0;
        PieceId top{};
        std::uint32_t height = 0;
    };

    std::uint32_t pile_on(std::uint32_t below, PieceId top);
    [[nodiscard]] Terrain terrain_of(std::uint32_t pile) const;
    TerrainLayer terrain_layer();

    Sheet sheet_;
    Map map_;
    Flooring flooring_;
    std::map<Piece, PieceId> piece_ids_;
    std::vector<std::shared_ptr<const Piece>> pieces_;
    std::vector<Pile> piles_{Pile{}};
    std::unordered_map<std::uint64_t, std::uint32_t> pile_ids_;
    std::uint32_t last_pile_ = 0;
    std::vector<std::uint32_t> faces_;  // The pile on each.
    Places places_;
    std::set<std::pair<std::string, FaceId>> placed_;
    Objects objects_;
    std::set<std::string> slight_;  // The names of walls that hold no centre and part none.
};

}  // namespace wayfield::io
