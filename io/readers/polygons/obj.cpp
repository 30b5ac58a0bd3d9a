// Wavefront .obj. A face's material is its terrain, and its object or group the value "group".
#include <tiny_obj_loader.h>

#include <sstream>

#include "readers/readers.hpp"
#include "readers/terrain_table.hpp"

namespace wayfield::io {
namespace {

class ObjReader {
public:
    ObjReader(const InputFile& file, const ReadOptions& options) : file_(file), options_(options) {}

    MapFile read() {
        std::istringstream statements{take_vertices()};
        tinyobj::callback_t callbacks;
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<ObjReader*>(self)->add_face({corners, static_cast<std::size_t>(count)});
        };
        callbacks.usemtl_cb = [](void* self, const char* name, int /*id*/) {
            auto& reader = *static_cast<ObjReader*>(self);
            reader.terrain_ = reader.terrains_.index_of({std::string{trim(name)}, 1});
        };
        callbacks.group_cb = [](void* self, const char** names, int count) {
            static_cast<ObjReader*>(self)->group_ = count > 0 ? names[0] : "";
        };
        callbacks.object_cb = [](void* self, const char* name) {
            static_cast<ObjReader*>(self)->group_ = trim(name);
        };
        tinyobj::LoadObjWithCallback(statements, callbacks, this);

        const PolygonOptions shape{
            .tolerance = options_.tolerance, .split_edges = options_.split_edges, .y_up = options_.z_up};
        MapFile result{file_.blame([&] {
                                return Map{polygons_, shape};
                            })
                           .with_terrain(terrains_.layer(std::move(face_terrains_)))};
        if (!groups_.empty()) {
            groups_.resize(result.map.face_count());
            result.map = result.map.with_values(PartKind::face, "group", std::move(groups_));
        }
        if (const Box box = result.map.bounds(); box.min.y == box.max.y) {
            file_.fail(
                options_.z_up
                    ? "X-Y is the ground, and this mesh is flat in Y, so it has no floor; leave out --up z"
                    : "X-Z is the ground, and this mesh is flat in Z, so it has no floor; --up z makes X-Y "
                      "the ground");
        }
        return result;
    }

private:
    struct FaceLine {
        std::size_t number;
        std::size_t vertices_before;
    };

    /// Returns the other statements, without comments. tinyobjloader would read coordinates in single
    /// precision, and "nan" or a typing error as 0.
    std::string take_vertices() {
        std::string others;
        for (const Line& line : file_.lines()) {
            const std::string_view statement = trim(line.text.substr(0, line.text.find('#')));
            if (statement.empty()) continue;
            if (statement.ends_with('\\') && !statement.starts_with("mtllib"))
                file_.fail_at(line.number, "a statement that goes on after '\\' is not supported");
            if (statement.starts_with("mtllib")) file_.refer_to(std::string{trim(statement.substr(6))});
            const bool has_short_keyword = statement.size() == 1 || is_blank(statement[1]);
            if (has_short_keyword && statement[0] == 'v') {
                add_vertex(line.number, words(statement));
                continue;
            }
            if (has_short_keyword && statement[0] == 'f') {
                if (statement.size() == 1 ||
                    statement.find_first_not_of("0123456789/+- \t", 1) != std::string_view::npos) {
                    file_.fail_at(line.number, "face ", face_lines_.size(),
                                  " is not a list of vertex numbers");
                }
                face_lines_.push_back({line.number, polygons_.vertices.size()});
            }
            (others += statement) += '\n';
        }
        return others;
    }

    void add_vertex(std::size_t line, const std::vector<std::string_view>& parts) {
        if (parts.size() < 4) file_.fail_at(line, "a vertex needs three coordinates");
        const auto coordinate = [&](std::size_t axis) {
            const auto value = detail::parse_number<double>(parts[axis]);
            if (!value) file_.fail_at(line, in_quotes(parts[axis]), " is not a number");
            return *value;
        };
        polygons_.vertices.push_back({coordinate(1), coordinate(options_.z_up ? 2 : 3)});
        polygons_.heights.push_back(coordinate(options_.z_up ? 3 : 2));
    }

    void add_face(std::span<const tinyobj::index_t> corners) {
        const std::size_t face = face_terrains_.size();
        const FaceLine line = face_lines_.at(face);
        if (corners.size() < 3) file_.fail_at(line.number, "face ", face, " has fewer than three corners");
        corners_.clear();
        for (const tinyobj::index_t corner : corners) {
            const std::int64_t written = corner.vertex_index;
            const std::int64_t vertex =
                written < 0 ? static_cast<std::int64_t>(line.vertices_before) + written : written - 1;
            if (vertex < 0 || vertex >= std::ssize(polygons_.vertices)) {
                file_.fail_at(line.number, "face ", face, " has vertex ", written, ", but there are only ",
                              written < 0 ? line.vertices_before : polygons_.vertices.size(),
                              ", counted from 1");
            }
            corners_.push_back(static_cast<std::uint32_t>(vertex));
        }
        polygons_.add_ring(corners_);
        face_terrains_.push_back(terrain_);
        if (group_.empty()) return;
        groups_.resize(face);
        groups_.push_back(group_);
    }

    const InputFile& file_;
    const ReadOptions& options_;
    Polygons polygons_;
    std::vector<FaceLine> face_lines_;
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
