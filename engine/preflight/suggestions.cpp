#include "preflight/suggestions.h"

#include "jobs/choices.h"
#include "preflight/inspection.h"

#include <QRegularExpression>
#include <QThread>

namespace truestep {
namespace {

enum class ModelUse : std::uint8_t { WholeTexts, Words, RunningText, Chats };

struct KnownModel {
    const char* id;
    ModelUse use;
    bool multilingual;
    /// In millions: all of them, and those that each token is multiplied with.
    double weights;
    double multiplied;
};

/// For each use, the smallest first. All have licences that allow commercial use, and need no login.
constexpr std::array knownModels{
    KnownModel{"sentence-transformers/all-MiniLM-L6-v2", ModelUse::WholeTexts, false, 23, 11},
    KnownModel{"sentence-transformers/all-MiniLM-L12-v2", ModelUse::WholeTexts, false, 33, 21},
    KnownModel{"sentence-transformers/all-mpnet-base-v2", ModelUse::WholeTexts, false, 109, 85},
    KnownModel{"sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", ModelUse::WholeTexts, true, 118, 21},
    KnownModel{"FacebookAI/xlm-roberta-base", ModelUse::WholeTexts, true, 278, 85},
    KnownModel{"distilbert/distilbert-base-uncased", ModelUse::Words, false, 66, 43},
    KnownModel{"FacebookAI/roberta-base", ModelUse::Words, false, 125, 85},
    KnownModel{"answerdotai/ModernBERT-base", ModelUse::Words, false, 149, 110},
    KnownModel{"google-bert/bert-base-multilingual-cased", ModelUse::Words, true, 178, 85},
    KnownModel{"FacebookAI/xlm-roberta-base", ModelUse::Words, true, 278, 85},
    KnownModel{"distilbert/distilgpt2", ModelUse::RunningText, false, 82, 81},
    KnownModel{"HuggingFaceTB/SmolLM2-135M", ModelUse::RunningText, false, 135, 135},
    KnownModel{"HuggingFaceTB/SmolLM2-360M", ModelUse::RunningText, false, 362, 362},
    KnownModel{"Qwen/Qwen2.5-0.5B", ModelUse::RunningText, true, 494, 494},
    KnownModel{"Qwen/Qwen2.5-1.5B", ModelUse::RunningText, true, 1544, 1544},
    KnownModel{"HuggingFaceTB/SmolLM2-135M-Instruct", ModelUse::Chats, false, 135, 135},
    KnownModel{"HuggingFaceTB/SmolLM2-360M-Instruct", ModelUse::Chats, false, 362, 362},
    KnownModel{"HuggingFaceTB/SmolLM2-1.7B-Instruct", ModelUse::Chats, false, 1711, 1711},
    KnownModel{"Qwen/Qwen2.5-0.5B-Instruct", ModelUse::Chats, true, 494, 494},
    KnownModel{"Qwen/Qwen2.5-1.5B-Instruct", ModelUse::Chats, true, 1544, 1544}};

ModelUse useFor(Task task)
{
    const Objective objective = infoOf(task).objective;
    if (objective == Objective::NextToken)
        return infoOf(task).chats ? ModelUse::Chats : ModelUse::RunningText;
    return labelsWholeTexts(objective) ? ModelUse::WholeTexts : ModelUse::Words;
}

void appendTexts(const Json& value, QString& texts)
{
    if (value.is_string())
        texts += QString::fromStdString(value.get_ref<const std::string&>()) + ' ';
    for (auto each = value.begin(); value.is_structured() && each != value.end(); ++each)
        appendTexts(*each, texts);
}

/// The text that the model would read of the first rows: all of a chat or an instruction, or else the longest column.
QString sampleText(const FilePreview& preview)
{
    QString all;
    QString longest;
    for (const std::string& column : preview.columns) {
        QString texts;
        for (const Row& row : preview.rows)
            appendTexts(row.problem ? Json() : row.fields.value(column, Json()), texts);
        all += texts;
        longest = texts.size() > longest.size() ? texts : longest;
    }
    return infoOf(preview.task).chats ? all : longest;
}

/// By its commonest words, leaving out those that other languages have too.
bool looksEnglish(const QString& text)
{
    static const QRegularExpression common(
        R"(\b(the|and|of|you|my|that|it|with|this|have|what|how|not|are|can|from|but|they|be|your|why|at)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return text.count(common) * 150 > text.size();
}

std::int64_t countRows(const FilePreview& preview, const RunSettings& settings, const Progress& progress)
{
    // Past this, the rest is told from the files' sizes.
    constexpr std::int64_t mostRead = 20 << 20;
    double bytes = 0;
    for (const fs::path& file : preview.files)
        bytes += static_cast<double>(fs::file_size(file));
    std::int64_t rows = 0;
    auto read = static_cast<double>(fs::file_size(preview.files[0]));
    const auto watch = [&](const Activity& activity) {
        if (activity.done < mostRead)
            return;
        read *= static_cast<double>(activity.done) / static_cast<double>(std::max(activity.total, activity.done));
        throw Cancelled();
    };
    try {
        readRows(preview.files[0], settings, [&](const Row&) { ++rows; }, {progress.stop, watch});
    } catch (const Cancelled&) {
        progress.throwIfCancelled();
    }
    return std::max<std::int64_t>(std::llround(static_cast<double>(rows) * bytes / read), 1);
}

/// What training sustains. The CPU's figures are measured on AMD's Zen 5. The GPU's is a cautious guess.
double operationsPerSecond(const Devices& devices)
{
    if (!devices.usableGpus().empty())
        return 1e13;
    return (devices.hardware.cpuBf16 ? 3e11 : 1e11) * std::pow(std::min(QThread::idealThreadCount(), 32), 0.8) * 1.15;
}

} // namespace

ModelSuggestions suggestModels(const RunSettings& settings, const Devices& devices, const Progress& progress)
{
    const FilePreview preview = previewFiles(settings);
    RunSettings reading = settings;
    reading.task = preview.task;
    const QString sample = sampleText(preview);
    ModelSuggestions suggestions{preview.task, looksEnglish(sample)};

    const std::int64_t rows = countRows(preview, reading, progress);
    const double bytesInRow =
        static_cast<double>(sample.toUtf8().size()) / static_cast<double>(std::max<size_t>(preview.rows.size(), 1));
    const double tokens =
        static_cast<double>(rows) * (bytesInRow / 4.2 + 2) * usualEpochs(infoOf(preview.task).objective, rows);
    std::vector<SuggestedModel>& models = suggestions.models;
    for (const KnownModel& known : knownModels) {
        if (known.use == useFor(preview.task) && known.multilingual != suggestions.english)
            models.push_back({known.id, std::llround(known.weights * 1e6),
                              5 + 6e6 * known.multiplied * tokens / operationsPerSecond(devices),
                              models.empty() ? Message::tr("the quickest") : Message::tr("larger, and often better")});
    }
    constexpr double patience = 300;
    const auto slow = std::find_if(models.begin() + 1, models.end(),
                                   [](const SuggestedModel& model) { return model.seconds > patience; });
    std::rotate(models.begin(), slow - 1, slow);
    models[0].remark = Message::tr("recommended");
    return suggestions;
}

} // namespace truestep
