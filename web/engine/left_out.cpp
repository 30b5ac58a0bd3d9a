// Stands in for what the playground's module leaves out: the disk, GDAL, YAML, and the options of readers
// that the C interface does not offer.
#include "files/disk.hpp"
#include "geo/load_geo.hpp"
#include "readers/layers/layers.hpp"
#include "readers/rasters/raster.hpp"
#include "readers/readers.hpp"

namespace wayfield {
namespace {

[[noreturn]] void leave_out(std::string_view work) {
    detail::fail(work,
                 " is left out of this build; export the map as a .wayfield file with the wayfield program, "
                 "and open that");
}

}  // namespace

std::vector<FaceId> parse_positions(const Map& /*map*/, std::string_view /*text*/) {
    leave_out("placing stairways by their marks");
}

namespace io {

InputFile::InputFile(const std::filesystem::path& /*path*/, Extent /*extent*/) {
    leave_out("reading the disk");
}

bool exists_on_disk(const std::filesystem::path& /*path*/) {
    return false;
}

std::filesystem::path absolute_on_disk(const std::filesystem::path& path) {
    return path;
}

std::vector<std::string> names_on_disk(const std::filesystem::path& /*folder*/) {
    return {};
}

const GeoModule& load_geo(std::string_view purpose) {
    leave_out(detail::concat(purpose, " needs GDAL, which"));
}

bool looks_like_gdal_raster(const InputFile& /*file*/) {
    return false;
}

MapFile read_gdal_map(const InputFile& file, const ReadOptions& /*options*/) {
    leave_out(file.path().string() + ": reading this raster needs GDAL, which");
}

MapFile read_ros_map(const InputFile& file, const ReadOptions& /*options*/) {
    leave_out(file.path().string() + ": reading ROS maps");
}

void add_heights(MapFile& /*result*/, const InputFile& /*file*/, const ReadOptions& /*options*/) {
    leave_out("adding heights");
}

void settle_voids(MapFile& /*result*/, const ReadOptions& /*options*/) {
    leave_out("settling voids");
}

void burn_in(MapFile& /*result*/, const InputFile& /*from*/, const Burn& /*burn*/,
             const ReadOptions& /*options*/) {
    leave_out("burning in features");
}

}  // namespace io
}  // namespace wayfield
