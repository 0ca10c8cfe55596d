#include "data/running_text.h"

#include "readers/rows.h"

namespace truestep {

namespace {

/// Where text can be cut without changing its tokens: between a word and the space after it. Some tokenizers join a
/// line end to what comes before, so that place only serves where the other is not to be had.
size_t lastSafeCut(const std::string& text, size_t from)
{
    const bool pressed = text.size() > 1 << 16;
    for (size_t i = text.size() - 1; i > from; --i) {
        const auto before = static_cast<unsigned char>(text[i - 1]);
        if ((text[i] == ' ' && std::isalnum(before)) || (pressed && text[i] == '\n' && before > ' '))
            return i;
    }
    return 0;
}

} // namespace

void addRunningText(TextFile file, const Tokenizer& tokenizer, size_t room, TokenCacheWriter& writer,
                    const Progress& progress)
{
    const std::int64_t earlierBlocks = writer.size();
    const Message reading = Message::tr("Reading %1").arg(file.name());
    const TokenIds& start = tokenizer.frame().before;

    constexpr size_t pieceSize = 1 << 10;
    std::string text;
    TokenIds tokens;
    std::int64_t line = 1;
    for (bool ended = false; !ended;) {
        const std::string_view more = file.readLine(pieceSize);
        ended = more.empty();
        const size_t searched = text.size() < pieceSize ? 0 : text.size() - 1;
        refuseOversizedRow(file, (text += withUnixLineEnds(more)).size());
        if (!ended && text.size() < pieceSize)
            continue;
        const size_t cut = ended ? text.size() : lastSafeCut(text, searched);
        tokenizer.append(std::string_view(text).substr(0, cut), tokens,
                         !tokens.empty() || writer.size() > earlierBlocks);
        text.erase(0, cut);

        auto rest = tokens.begin();
        while (tokens.end() - rest >= static_cast<std::ptrdiff_t>(ended ? (start.empty() ? 2 : 1) : room)) {
            TokenIds block = start;
            const auto end = rest + std::min(static_cast<std::ptrdiff_t>(room), tokens.end() - rest);
            block.insert(block.end(), std::exchange(rest, end), end);
            writer.add({.tokens = block, .line = std::exchange(line, file.line())});
        }
        tokens.erase(tokens.begin(), rest);
        progress.report({reading, file.bytesRead(), file.size()});
    }
}

} // namespace truestep
