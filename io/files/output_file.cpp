#include "files/output_file.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <random>

#include "terminal.hpp"

#include "files/strings.hpp"

namespace wayfield {
namespace {

// Atomic and of a fixed size, so that a signal handler may read it.
std::array<std::atomic<const char*>, 16> drafts;

void replace_draft(const char* before, const char* after) {
    for (std::atomic<const char*>& slot : drafts) {
        if (const char* expected = before; slot.compare_exchange_strong(expected, after)) return;
    }
}

}  // namespace

void remove_unfinished_files() noexcept {
    for (const std::atomic<const char*>& slot : drafts) {
        if (const char* const name = slot.load()) unlink(name);
    }
}

}  // namespace wayfield

namespace wayfield::io {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    if (!fs::is_other(path_, error)) {
        target_ = fs::weakly_canonical(path_, error);
        if (error) fail(error);
        draft_ = target_.parent_path() / detail::concat(".wayfield-", std::random_device{}(), ".part");
    }
    stream_.open(draft_.empty() ? path_ : draft_, std::ios::binary);
    if (!stream_) fail({errno, std::generic_category()});
    if (!draft_.empty()) replace_draft(nullptr, draft_.c_str());
}

OutputFile::~OutputFile() {
    std::error_code ignored;
    if (draft_.empty()) return;
    fs::remove(draft_, ignored);
    replace_draft(draft_.c_str(), nullptr);
}

const fs::path& OutputFile::draft() const {
    if (draft_.empty()) fail(std::make_error_code(std::errc::invalid_seek));
    return draft_;
}

void OutputFile::commit() {
    stream_.close();
    if (!stream_) fail({errno, std::generic_category()});
    if (draft_.empty()) return;
    std::error_code error;
    if (const fs::file_status old = fs::status(target_, error); fs::is_regular_file(old)) {
        fs::permissions(draft_, old.permissions(), error);
    }
    fs::rename(draft_, target_, error);
    if (error) fail(error);
    replace_draft(draft_.c_str(), nullptr);
    draft_.clear();
}

void OutputFile::fail(const std::error_code& cause) const {
    detail::fail(path_.string(), ": cannot be written: ", cause.message());
}

std::string require_extension(const fs::path& path, std::initializer_list<std::string_view> known) {
    std::string extension = extension_of(path);
    std::string list;
    for (const std::string_view candidate : known) {
        if (candidate == extension) return extension;
        list += detail::concat(list.empty() ? "" : ", ", candidate);
    }
    detail::fail(path.string(), ": the name must end in one of ", list);
}

}  // namespace wayfield::io
