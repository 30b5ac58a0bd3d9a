#include "growth_inputs.hpp"

#include <cmath>
#include <numbers>
#include <random>

namespace wayfield::bench {
namespace {

using detail::concat;

std::string corner_text(int x, int y) {
    return concat('[', x, ',', y, ']');
}

std::string square_ring(int x, int y, int side) {
    return concat('[', corner_text(x, y), ',', corner_text(x + side, y), ',', corner_text(x + side, y + side),
                  ',', corner_text(x, y + side), ',', corner_text(x, y), ']');
}

std::string one_polygon(const std::string& rings) {
    return R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{},)"
           R"("geometry":{"type":"Polygon","coordinates":[)" +
           rings + "]}}]}\n";
}

std::string tiled_file(int columns, int rows, const std::string& tiles, const std::string& ids,
                       const std::string& objects) {
    const std::string size = concat(" width='", columns, "' height='", rows, '\'');
    return concat("<?xml version='1.0'?>\n<map orientation='orthogonal' tilewidth='16' tileheight='16'", size,
                  ">\n<tileset firstgid='1'>\n", tiles, "</tileset>\n<layer name='ground'", size,
                  "><data encoding='csv'>", ids.substr(1), "</data></layer>\n<objectgroup name='things'>\n",
                  objects, "</objectgroup>\n</map>\n");
}

}  // namespace

std::string repeated(int count, const std::function<std::string(int)>& piece) {
    std::string text;
    for (int i = 0; i < count; ++i) text += piece(i);
    return text;
}

int side_for(int cells) {
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

std::string text_map(int columns, int rows, const std::function<char(Position)>& terrain) {
    std::string text;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < columns; ++col) text += terrain({col, row});
        text += '\n';
    }
    return text;
}

std::string open_map(int columns, int rows) {
    return text_map(columns, rows, [](Position /*at*/) { return '.'; });
}

std::string random_rows(int rows, int positions, Position size, unsigned seed) {
    std::mt19937 random{seed};
    return repeated(rows * positions, [&](int i) {
        const auto col = random() % static_cast<unsigned>(size.col);
        const auto row = random() % static_cast<unsigned>(size.row);
        return concat(col, ',', row, (i + 1) % positions == 0 ? '\n' : ',');
    });
}

std::string polygon_with_holes(int side) {
    return one_polygon(square_ring(0, 0, 3 * side + 1) + repeated(side * side, [&](int i) {
                           return ',' + square_ring(3 * (i % side) + 1, 3 * (i / side) + 1, 1);
                       }));
}

std::string jagged_polygon(int corners) {
    const int half = corners / 2;
    const auto corner = [&](int i) {
        return (i < half ? corner_text(i, -(i % 2)) : corner_text(2 * half - 1 - i, 10 + i % 2)) + ',';
    };
    return one_polygon('[' + repeated(2 * half, corner) + corner_text(0, 0) + ']');
}

std::string stacked_ramps(int count) {
    return repeated(count, [](int i) {
        return concat("v 0 ", i, " 0\nv 0 ", i, " 1000\nv 1000 ", i + 100, " 1000\nv 1000 ", i + 100,
                      " 0\nf -4 -3 -2 -1\n");
    });
}

std::string triangle_fan(int count) {
    const auto corner = [&](int i) {
        const double angle = 2 * std::numbers::pi * i / count;
        return concat("v ", 1000 * std::sin(angle), " 0 ", 1000 * std::cos(angle), '\n');
    };
    const auto face = [&](int i) { return concat("f 1 ", 2 + i, ' ', 2 + (i + 1) % count, '\n'); };
    return "v 0 0 0\n" + repeated(count, corner) + repeated(count, face);
}

std::string tiled_objects(int side) {
    const auto object = [&](int i) {
        return concat("<object name='coin", i, "' class='coin' x='", 16 * (i % side) + 8, "' y='",
                      16 * (i / side) + 8, "'/>\n");
    };
    return tiled_file(side, side, "", repeated(side * side, [](int /*i*/) { return ",1"; }),
                      repeated(side * side, object));
}

std::string tiled_terrains(int count) {
    const auto tile = [](int i) { return concat("<tile id='", i, "' class='t", i, "'/>\n"); };
    return tiled_file(count, 1, repeated(count, tile),
                      repeated(count, [](int i) { return concat(',', i + 1); }), "");
}

}  // namespace wayfield::bench
