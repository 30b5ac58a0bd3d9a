#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"

namespace wayfield::io {

Numbers read_weights(const std::filesystem::path& path, const Map& map, bool may_resample,
                     std::vector<std::filesystem::path>& files) {
    const InputFile file{path};
    Raster raster = read_layer(file, {});
    files.insert(files.end(), file.references().begin(), file.references().end());
    return file.blame([&] {
        const auto negative = std::ranges::find_if(raster.values, [](double weight) { return weight < 0; });
        if (const std::ptrdiff_t cell = negative - raster.values.begin(); negative != raster.values.end())
            detail::fail("the weight at ", cell % raster.frame.columns, ',', cell / raster.frame.columns,
                         " is ", *negative, "; it must be 0 or more, or the raster's value for no data");
        Numbers weights =
            laid_on(map, std::move(raster), may_resample ? std::optional{"sum"} : std::nullopt, "weights");
        for (double& weight : weights) weight = std::isfinite(weight) ? weight : 0;
        return weights;
    });
}

}  // namespace wayfield::io
