// Wavefront .obj. A face's material is its terrain, and its object or group the value "group".
#include "readers/polygons/up_axis.hpp"
#include "readers/readers.hpp"
#include "readers/terrain_table.hpp"

namespace wayfield::io {
namespace {

std::string_view keyword_of(std::string_view statement) {
    return statement.substr(0, statement.find_first_of(blanks));
}

/// Modellers put # in names, such as "Material #25", so there it starts a comment only between blanks.
std::string_view without_obj_comment(std::string_view line) {
    line = trim(line);
    const std::string_view keyword = keyword_of(line);
    const bool holds_name = keyword == "usemtl" || keyword == "mtllib" || keyword == "o" || keyword == "g";
    std::size_t mark = line.find('#');
    while (holds_name && mark != std::string_view::npos &&
           (!is_blank(line[mark - 1]) || (mark + 1 < line.size() && !is_blank(line[mark + 1]))))
        mark = line.find('#', mark + 1);
    return trim(line.substr(0, mark));
}

class ObjReader {
public:
    ObjReader(const InputFile& file, const ReadOptions& options) : file_(file), options_(options) {}

    MapFile read() {
        read_statements();
        require_known_vertices();
        const PolygonOptions shape{
            .tolerance = options_.tolerance, .split_edges = options_.split_edges, .y_up = options_.z_up};
        Map map = file_.blame([&] { return Map{polygons_, shape}; });
        file_.blame([&] { require_floor(polygons_, options_.z_up); });
        if (!groups_.empty()) {
            groups_.resize(map.face_count());
            map = map.with_values(PartKind::face, "group", std::move(groups_));
        }
        const bool has_upright_faces = set_upright_faces_apart();
        MapFile result{map.with_terrain(terrains_.layer(std::move(face_terrains_)))};
        if (has_upright_faces) {
            result.notes.push_back(detail::concat(
                "with ", options_.z_up ? 'Z' : 'Y',
                " up some faces are vertical. They may be walls or the risers of steps, so 'upright' has no "
                "price but yours; if they are the floor, read the mesh with ",
                options_.z_up ? 'Y' : 'Z', " up"));
        }
        return result;
    }

private:
    /// Returns whether there are any. Rules may still name their material, but its usual price is for floors.
    bool set_upright_faces_apart() {
        bool has_any = false;
        for (std::size_t face = 0; face < face_terrains_.size(); ++face) {
            if (!is_upright(polygons_, face)) continue;
            face_terrains_[face] =
                terrains_.index_of({"upright", {}, {"upright", terrains_.name(face_terrains_[face])}});
            has_any = true;
        }
        return has_any;
    }

    void read_statements() {
        std::string statement;
        std::size_t last_line = 0;
        const auto finish = [&] {
            read_statement(trim(statement));
            statement.clear();
        };
        for (const Line& line : file_.lines()) {
            // An empty line, which is not listed, ends a statement too.
            if (line.number != last_line + 1) finish();
            last_line = line.number;
            if (statement.empty()) line_ = line.number;
            statement += without_obj_comment(line.text);
            if (statement.ends_with('\\') && !statement.starts_with("mtllib"))
                statement.back() = ' ';
            else
                finish();
        }
        finish();
    }

    void read_statement(std::string_view statement) {
        const std::string_view keyword = keyword_of(statement);
        const std::string_view rest = trim(statement.substr(keyword.size()));
        if (keyword == "v") {
            add_vertex(words(rest));
        } else if (keyword == "f" || keyword == "fo") {
            add_face(words(rest));
        } else if (keyword == "usemtl") {
            terrain_ = terrains_.index_of({rest.empty() ? "." : std::string{rest}, 1});
        } else if (keyword == "o" || keyword == "g") {
            group_ = keyword == "o" ? rest : keyword_of(rest);
        } else if (keyword == "mtllib") {
            // It may list several files, or name one with spaces.
            file_.refer_to(std::string{rest});
            for (const std::string_view name : words(rest)) file_.refer_to(std::string{name});
        } else if (keyword == "surf" || keyword == "call") {
            file_.fail_at(line_, in_quotes(keyword),
                          " adds surfaces that are not read; export one mesh of polygons");
        }
    }

    void add_vertex(const std::vector<std::string_view>& numbers) {
        if (numbers.size() < 3) file_.fail_at(line_, "a vertex needs three coordinates");
        const auto coordinate = [&](std::size_t axis) {
            const auto value = detail::parse_number<double>(numbers[axis]);
            if (!value) file_.fail_at(line_, in_quotes(numbers[axis]), " is not a number");
            return *value;
        };
        polygons_.vertices.push_back({coordinate(0), coordinate(options_.z_up ? 1 : 2)});
        polygons_.heights.push_back(coordinate(options_.z_up ? 2 : 1));
    }

    void add_face(const std::vector<std::string_view>& corners) {
        const std::size_t face = face_lines_.size();
        face_lines_.push_back(line_);
        if (corners.size() < 3) file_.fail_at(line_, "face ", face, " has fewer than three corners");
        corners_.clear();
        for (const std::string_view corner : corners) {
            const auto written = detail::parse_number<std::int32_t>(corner.substr(0, corner.find('/')));
            if (!written)
                file_.fail_at(line_, "face ", face, " has ", in_quotes(corner),
                              ", which is no vertex number");
            const std::int64_t vertex =
                *written < 0 ? std::ssize(polygons_.vertices) + *written : *written - 1;
            if (vertex < 0) fail_no_vertex(face, *written);
            corners_.push_back(static_cast<std::uint32_t>(vertex));
        }
        polygons_.add_ring(corners_);
        face_terrains_.push_back(terrain_);
        if (group_.empty()) return;
        groups_.resize(face);
        groups_.push_back(group_);
    }

    /// A face may come before its vertices.
    void require_known_vertices() const {
        for (std::size_t face = 0; face < face_lines_.size(); ++face) {
            const std::uint32_t last = std::ranges::max(polygons_.corners(face));
            if (last >= polygons_.vertices.size()) fail_no_vertex(face, std::int64_t{last} + 1);
        }
    }

    [[noreturn]] void fail_no_vertex(std::size_t face, std::int64_t written) const {
        file_.fail_at(face_lines_[face], "face ", face, " has vertex ", written, ", but there are only ",
                      polygons_.vertices.size(), ", counted from 1");
    }

    const InputFile& file_;
    const ReadOptions& options_;
    std::size_t line_ = 0;  // Where the statement starts.
    Polygons polygons_;
    std::vector<std::size_t> face_lines_;
    std::vector<std::uint32_t> corners_;
    TerrainTable terrains_;
    std::uint32_t terrain_ = terrains_.index_of({".", 1});
    std::vector<std::uint32_t> face_terrains_;
    std::string group_;
    Texts groups_;
};

}  // namespace

MapFile read_obj(const InputFile& file, const ReadOptions& options) {
    return ObjReader{file, options}.read();
}

}  // namespace wayfield::io
