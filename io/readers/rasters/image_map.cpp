// An image as a map: dark for walls, greys as prices or heights, or colours as terrains.

#include <cstdio>
#include <unordered_map>

#include "readers/rasters/image.hpp"
#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

constexpr std::uint32_t transparent_key = 1U << 24U;

Terrain pixel_terrain(Pixels pixels, std::uint32_t key) {
    if (key == transparent_key)
        return {"transparent", pixels == Pixels::dark ? std::optional{1.0} : std::nullopt};
    if (pixels == Pixels::dark)
        return {std::to_string(key),
                key < 128 ? infinity : 1,
                {std::to_string(key), key < 128 ? "dark" : "light"}};
    std::array<char, 16> name{};
    std::snprintf(name.data(), name.size(), "#%06X", key);
    return {lowercase(name.data()), {}, {name.data()}};
}

std::uint32_t pixel_key(const Image& image, Pixels pixels, std::size_t pixel) {
    if (image.alpha(pixel) <= image.white / 2) return transparent_key;
    if (pixels == Pixels::dark) return image.to_byte(image.grey(pixel));
    const auto [red, green, blue] = image.colour(pixel);
    return image.to_byte(red) << 16U | image.to_byte(green) << 8U | image.to_byte(blue);
}

MapFile map_of_terrains(const Image& image, const Grid& grid, Pixels pixels) {
    std::vector<Terrain> terrains;
    std::unordered_map<std::uint32_t, std::uint32_t> by_key;
    std::vector<std::uint32_t> faces(grid.cell_count());
    auto last = by_key.end();
    for (std::size_t pixel = 0; pixel < faces.size(); ++pixel) {
        if (const std::uint32_t key = pixel_key(image, pixels, pixel); pixel == 0 || key != last->first) {
            last = by_key.try_emplace(key, static_cast<std::uint32_t>(terrains.size())).first;
            if (by_key.size() > terrains.size()) terrains.push_back(pixel_terrain(pixels, key));
        }
        faces[pixel] = last->second;
    }
    // Beside light ground, a transparent pixel may be more of it, or the void around the map.
    const auto is_light = [](const auto& entry) {
        return entry.first >= 128 && entry.first != transparent_key;
    };
    if (by_key.contains(transparent_key) && std::ranges::any_of(by_key, is_light))
        terrains[by_key.at(transparent_key)].price.reset();
    return {Map{grid, TerrainLayer{std::move(terrains), std::move(faces)}}};
}

}  // namespace

MapFile read_image_map(const InputFile& file, const ReadOptions& options) {
    const Image image = read_image(file);
    const Grid grid = make_grid(file, options, GridKind::square4, image.columns, image.rows);
    if (options.pixels != Pixels::grey && !options.heights && !options.classes)
        return map_of_terrains(image, grid, options.pixels);
    std::vector<double> values(grid.cell_count());
    for (std::size_t pixel = 0; pixel < values.size(); ++pixel) {
        values[pixel] = image.alpha(pixel) <= image.white / 2 ? infinity : image.grey(pixel);
    }
    return raster_map(file, options, grid, std::move(values));
}

}  // namespace wayfield::io
