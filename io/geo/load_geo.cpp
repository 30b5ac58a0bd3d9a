#include "geo/load_geo.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <filesystem>
#include <vector>

namespace wayfield::io {
namespace {

/// Where the module may lie: beside the program or the Python module, or where an installation puts it.
std::vector<std::filesystem::path> places_of_geo_module() {
    if (const char* const chosen = std::getenv("WAYFIELD_GEO")) return {chosen};
    std::vector<std::filesystem::path> holders;
    std::error_code unknown;
    if (Dl_info own{}; dladdr(reinterpret_cast<const void*>(&load_geo), &own) != 0 && own.dli_fname[0] == '/')
        holders.emplace_back(own.dli_fname);
    holders.push_back(std::filesystem::read_symlink("/proc/self/exe", unknown));
    std::vector<std::filesystem::path> places;
    for (const std::filesystem::path& holder : holders) {
        for (const char* const folder : {".", "../lib/wayfield"})
            places.push_back(holder.parent_path() / folder / "wayfield-geo.so");
    }
    return places;
}

struct LoadedGeo {
    const GeoModule* module = nullptr;
    std::string obstacle = "this Wayfield lacks its module wayfield-geo.so";
};

LoadedGeo open_geo_module() {
    for (const std::filesystem::path& place : places_of_geo_module()) {
        if (std::error_code unknown; !place.is_absolute() || !std::filesystem::exists(place, unknown))
            continue;
        void* const library = dlopen(place.c_str(), RTLD_LAZY | RTLD_LOCAL);
        void* const entry = library != nullptr ? dlsym(library, "wayfield_geo_module") : nullptr;
        if (entry == nullptr) return {nullptr, dlerror()};
        return {reinterpret_cast<const GeoModule* (*)(int)>(entry)(GeoModule::interface_version),
                place.string() + " belongs to another version of Wayfield"};
    }
    return {};
}

const LoadedGeo& loaded_geo() {
    static const LoadedGeo loaded = open_geo_module();
    return loaded;
}

}  // namespace

bool has_geo() {
    return loaded_geo().module != nullptr;
}

const GeoModule& load_geo(std::string_view purpose) {
    const LoadedGeo& loaded = loaded_geo();
    if (loaded.module == nullptr) {
        detail::fail(purpose, " needs GDAL, but ", loaded.obstacle,
                     "; install GDAL (libgdal-dev on Debian and Ubuntu), and build Wayfield again");
    }
    return *loaded.module;
}

}  // namespace wayfield::io
