// Lays pictures out on a canvas, and writes the file.
#include <list>

#include "files/output_file.hpp"
#include "pictures/page.hpp"
#include "pictures/painter.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

std::string paint_all(std::span<const Picture> pictures, bool as_svg) {
    constexpr std::size_t most_abreast = 3;
    const std::size_t most_in_line = std::max(std::min(pictures.size(), most_abreast),
                                              (pictures.size() + most_abreast - 1) / most_abreast);
    const io::Room room{
        .usual_side = pictures.size() == 1 ? io::Room{}.usual_side : 520,
        .longest_side = std::max(520.0, io::Room{}.longest_side / static_cast<double>(most_in_line))};
    std::list<io::Painter> painters;
    Point corner;
    Point extent;
    for (const Picture& picture : pictures) {
        if (painters.size() % most_abreast == 0) corner = {0, extent.y};
        corner.x = painters.emplace_back(picture, corner, room).extent().x;
        extent = {std::max(extent.x, corner.x), std::max(extent.y, painters.back().extent().y)};
    }
    const auto canvas = (as_svg ? io::make_svg_canvas : io::make_png_canvas)(static_cast<int>(extent.x),
                                                                             static_cast<int>(extent.y));
    for (const io::Painter& painter : painters) painter.paint(*canvas);
    return canvas->finish();
}

}  // namespace

std::string picture_format(const std::filesystem::path& path) {
    return io::require_extension(path, {".svg", ".png", ".html"});
}

void require_picture_fits(const std::filesystem::path& path, const Map& map, std::size_t picture_count) {
    constexpr std::size_t most_page_faces = std::size_t{2048} * 2048;
    if (picture_format(path) != ".html") return;
    if (picture_count > 1) detail::fail(path.string(), ": pictures side by side need .svg or .png");
    if (map.face_count() > most_page_faces)
        detail::fail(path.string(), ": a page holds at most ", most_page_faces, " faces; draw a .png");
}

void draw(std::span<const Picture> pictures, const std::filesystem::path& path) {
    const std::string format = picture_format(path);
    if (pictures.empty()) detail::fail(path.string(), ": there is nothing to draw");
    require_picture_fits(path, pictures.front().graph.map(), pictures.size());
    const std::string bytes = detail::blame(path.string(), [&] {
        return format == ".html" ? io::paint_page(pictures.front()) : paint_all(pictures, format == ".svg");
    });
    io::OutputFile file{path};
    file.stream() << bytes;
    file.commit();
}

void draw(const Picture& picture, const std::filesystem::path& path) {
    draw({&picture, 1}, path);
}

}  // namespace wayfield
