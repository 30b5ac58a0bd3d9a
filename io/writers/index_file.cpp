#include <wayfield/io/index_file.hpp>

#include <fstream>

#include "files/output_file.hpp"

namespace wayfield {

SearchIndex read_index(const std::filesystem::path& path, const FaceGraph& graph) {
    return detail::blame(path.string(), [&] {
        std::ifstream in{path, std::ios::binary};
        if (!in) detail::fail("cannot be opened: ", std::generic_category().message(errno));
        SearchIndex index = SearchIndex::read(in, graph);
        if (in.peek() != std::ifstream::traits_type::eof())
            detail::fail("the index is corrupt: bytes follow its end");
        return index;
    });
}

std::size_t write_index(const SearchIndex& index, const std::filesystem::path& path) {
    io::OutputFile file{path};
    index.write(file.stream());
    file.commit();
    return file.bytes_written();
}

}  // namespace wayfield
