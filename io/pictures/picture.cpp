// Paints a picture's layers on a canvas: faces, then answers, then the legend.
#include <cmath>

#include <tbb/parallel_for.h>

#include "files/output_file.hpp"
#include "pictures/colouring.hpp"
#include "pictures/viewport.hpp"

namespace wayfield {
namespace io {
namespace {

constexpr int legend_row = 20;

class Painter {
public:
    explicit Painter(const Picture& picture)
        : picture_(picture), map_(picture.graph.map()), view_(map_, 40), colouring_(colour_faces(picture)) {}

    std::string paint(std::unique_ptr<Canvas> (*make_canvas)(int, int)) {
        std::size_t longest_label = colouring_.title.size();
        for (const LegendEntry& entry : colouring_.legend)
            longest_label = std::max(longest_label, entry.label.size() + 3);
        const int legend_width = 8 * static_cast<int>(std::min<std::size_t>(longest_label, 50));
        const int legend_height = legend_row * (static_cast<int>(colouring_.legend.size()) + 3);
        canvas_ = make_canvas(view_.width() + legend_width + 3 * Viewport::margin,
                              std::max(view_.height(), legend_height) + 2 * Viewport::margin);

        if (view_.face_size() >= 6) {
            paint_faces_as_shapes();
        } else {
            paint_faces_as_pixels();
        }
        if (picture_.field && view_.face_size() >= 16) paint_flow(*picture_.field);
        paint_path();
        for (const FaceId face : picture_.starts) paint_marker(pixel(face), marker_radius(), true);
        for (const FaceId face : picture_.goals) paint_marker(pixel(face), marker_radius(), false);
        paint_legend();
        return canvas_->finish();
    }

private:
    [[nodiscard]] Point pixel(FaceId face) const { return view_.to_pixel(map_.center(face)); }
    [[nodiscard]] double marker_radius() const { return std::clamp(view_.face_size() * 0.28, 5.0, 10.0); }

    void paint_faces_as_shapes() {
        for (const FaceId face : map_.faces()) {
            Ring ring = map_.outline(face);
            for (Point& point : ring) point = view_.to_pixel(point);
            const Colour fill = colouring_.of(face);
            canvas_->polygon({&ring, 1}, fill, {mix(fill, ink, 0.15), 0.7});
        }
    }

    void paint_faces_as_pixels() {
        const auto width = static_cast<std::size_t>(view_.width());
        Bitmap image{view_.width(), view_.height(),
                     std::vector<Colour>(width * static_cast<std::size_t>(view_.height()))};
        tbb::parallel_for(0, image.height, [&](int row) {
            Colour* const pixels = image.pixels.data() + static_cast<std::size_t>(row) * width;
            for (int col = 0; col < image.width; ++col) {
                const auto face = map_.face_at(
                    view_.to_world({Viewport::margin + col + 0.5, Viewport::margin + row + 0.5}));
                pixels[col] = face ? colouring_.of(*face) : paper;
            }
        });
        canvas_->bitmap({Viewport::margin, Viewport::margin}, image);
    }

    /// Whether a move goes through a portal or across a seam.
    [[nodiscard]] bool is_jump(FaceId from, FaceId to) const {
        const Position a = map_.position(from);
        const Position b = map_.position(to);
        return std::abs(a.col - b.col) > 1 || std::abs(a.row - b.row) > 1;
    }

    /// Arrows point the way that a traveller goes.
    void paint_flow(const Field& field) {
        const double reach = view_.face_size() * (field.direction() == Direction::toward ? 0.18 : -0.18);
        for (const FaceId face : map_.faces()) {
            const auto next = field.next(face);
            if (!next || is_jump(face, *next)) continue;
            const Point center = pixel(face);
            const Point step = pixel(*next) - center;
            const Point ahead = (reach / std::max(std::hypot(step.x, step.y), 1e-9)) * step;
            const Point side = 0.6 * Point{-ahead.y, ahead.x};
            const Colour fill = colouring_.of(face);
            const std::array arrow{center - ahead, center + ahead, center + 0.2 * ahead + side,
                                   center + ahead, center + 0.2 * ahead - side};
            canvas_->line(arrow, {mix(fill, contrast_with(fill), 0.55), 1.2});
        }
    }

    void paint_path() {
        const double width = std::clamp(view_.face_size() * 0.16, 2.0, 5.0);
        const std::vector<FaceId>& path = picture_.path;
        std::vector<Point> stretch;
        for (std::size_t i = 0; i < path.size(); ++i) {
            stretch.push_back(pixel(path[i]));
            if (i + 1 < path.size() && !is_jump(path[i], path[i + 1])) continue;
            canvas_->line(stretch, {paper, width + 2});
            canvas_->line(stretch, {route_colour, width});
            for (const Point end : {stretch.front(), stretch.back()})
                canvas_->circle(end, width, route_colour, {paper, 1});
            stretch.clear();
        }
    }

    void paint_marker(Point at, double radius, bool is_start) {
        canvas_->circle(at, radius, is_start ? paper : route_colour, {ink, 2});
    }

    void paint_legend() {
        Point at{view_.width() + 2.0 * Viewport::margin, Viewport::margin + legend_row / 2.0};
        canvas_->text(at, colouring_.title, {13, ink});
        const auto next_row = [&](const std::string& label) {
            at.y += legend_row;
            canvas_->text(at + Point{22, 0}, label, {12, ink});
        };
        for (const LegendEntry& entry : colouring_.legend) {
            next_row(entry.label);
            const Ring swatch{at + Point{0, -8}, at + Point{16, -8}, at + Point{16, 8}, at + Point{0, 8}};
            canvas_->polygon({&swatch, 1}, entry.colour, {mix(entry.colour, ink, 0.3), 1});
        }
        for (const bool is_start : {true, false}) {
            if ((is_start ? picture_.starts : picture_.goals).empty()) continue;
            next_row(is_start ? "start" : "goal");
            paint_marker(at + Point{8, 0}, 6, is_start);
        }
    }

    const Picture& picture_;
    const Map& map_;
    Viewport view_;
    Colouring colouring_;
    std::unique_ptr<Canvas> canvas_;
};

std::string picture_format(const std::filesystem::path& path) {
    return require_extension(path, {".svg", ".png"});
}

}  // namespace
}  // namespace io

void require_picture_format(const std::filesystem::path& path) {
    io::picture_format(path);
}

void draw(const Picture& picture, const std::filesystem::path& path) {
    const bool is_svg = io::picture_format(path) == ".svg";
    io::OutputFile file{path};
    file.stream() << io::Painter{picture}.paint(is_svg ? io::make_svg_canvas : io::make_png_canvas);
    file.commit();
}

}  // namespace wayfield
