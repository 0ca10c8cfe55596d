#include "data/content_hash.h"

#include <QFile>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace truestep {

std::string contentHash(std::string_view start, const std::vector<fs::path>& files, const Progress& progress)
{
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    XXH3_128bits_update(&state, start.data(), start.size());
    QByteArray bytes(1 << 18, Qt::Uninitialized);
    for (const fs::path& path : files) {
        const Message checking = Message::tr("Checking %1").arg(path.filename().string());
        QFile file(path);
        if (!file.open(QFile::ReadOnly | QFile::Unbuffered))
            continue;
        for (qint64 count = 0; (count = file.read(bytes.data(), bytes.size())) > 0;) {
            XXH3_128bits_update(&state, bytes.data(), count);
            progress.report({checking, file.pos(), file.size()});
        }
    }
    XXH128_canonical_t hash{};
    XXH128_canonicalFromHash(&hash, XXH3_128bits_digest(&state));
    return QByteArray(reinterpret_cast<const char*>(&hash), sizeof hash).toHex().toStdString();
}

} // namespace truestep
