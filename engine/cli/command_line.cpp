#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/console.h"
#include "report/run_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    static ExitStatus run(const QStringList& arguments, const FigureDrawer& draw)
    {
        // --json may stand before the command.
        const qsizetype at = arguments.value(1) == "--json" ? 2 : 1;
        const QString name = arguments.value(at);
        for (const Command& command : commands()) {
            if (name == command.name)
                return run(command, arguments.first(at) + arguments.sliced(at + 1), draw);
        }
        if (name == "--version") {
            printLine("truestep " + QCoreApplication::applicationVersion());
        } else if (name == "--help" || name == "-h" || name == "help") {
            printOverview();
        } else {
            throw badInput(
                Message::tr("There is no command \"%1\". \"truestep --help\" lists them.").arg(name.toStdString()));
        }
        return Done;
    }

private:
    struct Command {
        const char* name;
        const char* operands;
        qsizetype fewest;
        qsizetype most;
        QString summary;
        ExitStatus (*run)(const Invocation&);
        QList<QCommandLineOption> options{};
        bool takesSettings = false;

        QString usage() const { return QString("%1 %2").arg(name, operands).trimmed(); }
    };

    static std::vector<Command> commands()
    {
        const QList<QCommandLineOption> starts{
            {"example", tr("Start from the bundled example's settings.")},
            {"preset", tr("Start from a preset: standard, quick, low_memory or trainer."), "NAME"}};
        const QList<QCommandLineOption> checks{
            {"quick", tr("Do not measure time and memory, which needs the weights.")},
            {"show", tr("Print what the model sees of this example, from 1."), "N"}};
        const auto flag = [](const char* key) {
            return QCommandLineOption(key, translated(findSetting(key).help), "VALUE");
        };
        const QCommandLineOption force(
            "force", tr("Replace a file that is not an earlier export. An input of a run is never replaced."));
        const QCommandLineOption device("devices", tr("The one device to use."), "DEVICE");
        constexpr qsizetype any = 1 << 20;
        return {
            {"train", "[RUN.yaml] [--KEY VALUE]...", 0, 1, tr("Train. Flags override the file."), trainCommand, starts,
             true},
            {"check", "[RUN.yaml] [--KEY VALUE]...", 0, 1, tr("Check the settings and the data, without training."),
             checkCommand, starts + checks, true},
            {"settings", "", 0, 0, tr("Describe every setting."), settingsCommand},
            {"devices",
             "[--check]",
             0,
             0,
             tr("List the CPU and each GPU, and say why one cannot be used."),
             devicesCommand,
             {{"check", tr("Compare each fused kernel with its definition, on every usable GPU.")}}},
            {"pause", "RUN", 1, 1, tr("Save a checkpoint, and free the run's devices."),
             [](const Invocation& call) { return endCommand(call, RunState::Paused); }},
            {"stop", "RUN", 1, 1, tr("Stop a run and keep its weights."),
             [](const Invocation& call) { return endCommand(call, RunState::Stopped); }},
            {"resume",
             "RUN [--KEY VALUE]...",
             1,
             1,
             tr("Go on with a run. Only its placement and the paths of its data may change."),
             resumeCommand,
             {},
             true},
            {"delete",
             "RUN",
             1,
             1,
             tr("Delete a run, after asking."),
             deleteCommand,
             {{{"y", "yes"}, tr("Do not ask.")}}},
            {"clean",
             "[RUN]...",
             0,
             any,
             tr("Free the checkpoints that these runs, or all, can do without, after asking."),
             cleanCommand,
             {{{"y", "yes"}, tr("Do not ask.")}}},
            {"runs",
             "[FILTER]...",
             0,
             any,
             tr("List the runs, or those that match words and tests such as seed=1."),
             runsCommand,
             {{"columns", tr("The facts, settings and metrics to show, with commas between them."), "KEYS"}}},
            {"annotate",
             "RUN",
             1,
             1,
             tr("Rename a run, or change its tags or its note."),
             annotateCommand,
             {{"name", tr("The new name."), "NAME"},
              {"tags", tr("Its tags, with commas between them."), "TAGS"},
              {"note", tr("Its note."), "TEXT"}}},
            {"show", "RUN", 1, 1, tr("Show a run's outcome and settings."), showCommand},
            {"export",
             "RUN... --output FILE",
             1,
             any,
             tr("Write a summary, a chart, a log for other tools, or a model."),
             exportCommand,
             {{{"o", "output"},
               tr("The file to write: .html, .pdf, .md, .json, .csv, .svg, .png, .tfevents or trainer_state.json."),
               "FILE"},
              force,
              {"examples", tr("Put the hardest evaluation examples into the summary.")},
              {"chart", tr("Write only this chart, such as loss or eval/accuracy."), "NAME"},
              {"model", tr("Write the last or the best model, to a new folder."), "last|best", "last"},
              {"adapter", tr("Write a LoRA run's adapter, and do not merge it.")}}},
            {"import",
             "PATH [--name NAME]",
             1,
             1,
             tr("Import logs of Trainer, TensorBoard or Lightning."),
             importCommand,
             {{"name", tr("The name for the run."), "NAME"},
              {"follow", tr("Keep importing as the logs grow, until Ctrl-C.")}}},
            {"predict",
             "RUN FILE [--output OUT]",
             2,
             2,
             tr("Label a file's rows, or answer them, with a run's model. One JSON line a row."),
             predictCommand,
             {{"max_new_tokens", tr("The most tokens to generate for a row."), "N", "512"},
              {"temperature", tr("Above 0, draws each token instead of taking the likeliest."), "T", "0"},
              {"repetition_penalty", tr("Above 1, makes tokens that the text already has less likely."), "P", "1"},
              {{"o", "output"}, tr("Write the file's rows with their answers: .csv, .tsv, .xlsx or .jsonl."), "FILE"},
              force,
              device,
              flag("text_column"),
              flag("encoding"),
              flag("header"),
              flag("sheet"),
              {"logits", tr("Also print the logits.")}}},
            {"evaluate",
             "RUN FILE",
             2,
             2,
             tr("Score a run's model on a labelled file."),
             evaluateCommand,
             {{"against", tr("Also score this run, and compare the two row by row."), "RUN"},
              device,
              flag("text_column"),
              flag("label_column"),
              flag("skip_bad_rows"),
              flag("encoding"),
              flag("header"),
              flag("sheet")}},
            {"suspects",
             "RUN",
             1,
             1,
             tr("List the training rows whose label is probably wrong."),
             suspectsCommand,
             {{"rows", tr("How many rows to list."), "N"},
              {{"o", "output"}, tr("Write the list: .csv, .tsv, .xlsx or .jsonl."), "FILE"},
              force,
              device}},
            {"improve",
             "RUN [--minutes N]",
             1,
             1,
             tr("Train variations of a run, and name the best."),
             improveCommand,
             {{"minutes", tr("The time that the trials may take in all."), "N", "10"}}},
            {"suggest",
             "FILE...",
             1,
             any,
             tr("Suggest models that suit a data file and this machine."),
             suggestCommand,
             {flag("task"), flag("label_column"), flag("encoding"), flag("header"), flag("sheet")}},
            {"preview",
             "FILE... [--rows N]",
             1,
             any,
             tr("Show a data file's rows as Truestep reads them."),
             previewCommand,
             {{"rows", tr("How many rows to show."), "N", "5"},
              flag("encoding"),
              flag("header"),
              flag("sheet"),
              flag("task")}}};
    }

    static void printOverview()
    {
        printLine(tr("Truestep fine-tunes Hugging Face models. With no command, it opens its window.") + "\n");
        QList<QStringList> rows;
        for (const Command& command : commands())
            rows.append({"  truestep " + command.usage(), command.summary});
        printTable(rows);
        printLine("\n" + tr("RUN is an id or a name. Every command takes --json and --help."));
    }

    static QList<QCommandLineOption> optionsOf(const Command& command)
    {
        QList<QCommandLineOption> options = command.options;
        options << QCommandLineOption("json", tr("Print JSON."))
                << QCommandLineOption({"h", "help"}, tr("Show this help."));
        for (const QString& key : command.takesSettings ? settingFlags() : QStringList()) {
            const auto setting =
                std::ranges::find(settingsSchema(), key, [](const Setting& entry) { return QString(entry.key); });
            options.append({key,
                            setting != settingsSchema().end()
                                ? translated(setting->help)
                                : tr("As in transformers' Trainer, in place of batch_size and micro_batch_size."),
                            "VALUE"});
        }
        return options;
    }

    /// Lets --batch-size stand for --batch_size, and a switch go without its "true".
    static QStringList withCanonicalFlags(QStringList arguments, const QList<QCommandLineOption>& options)
    {
        static const QRegularExpression truth("^(true|false|yes|no|on|off|0|1)$",
                                              QRegularExpression::CaseInsensitiveOption);
        for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--"; ++i) {
            QString& argument = arguments[i];
            if (!argument.startsWith('-'))
                continue;
            const qsizetype dashes = argument.startsWith("--") ? 2 : 1;
            const QString key = argument.mid(dashes).section('=', 0, 0).replace('-', '_');
            if (dashes == 2)
                argument.replace(2, key.size(), key);
            const auto isThisSwitch = [&](const Setting& setting) {
                return argument.mid(2) == setting.key && setting.isSwitch();
            };
            if (std::ranges::any_of(settingsSchema(), isThisSwitch) && !truth.match(arguments.value(i + 1)).hasMatch())
                argument += "=true";
            const auto takesValue = [&](const QCommandLineOption& option) {
                return option.names().contains(key) && !option.valueName().isEmpty();
            };
            // A value is the user's text, whatever it looks like.
            if (!argument.contains('=') && std::ranges::any_of(options, takesValue))
                ++i;
        }
        return arguments;
    }

    static ExitStatus run(const Command& command, const QStringList& arguments, const FigureDrawer& draw)
    {
        QCommandLineParser parser;
        parser.addOptions(optionsOf(command));
        const bool parsed = parser.parse(withCanonicalFlags(arguments, optionsOf(command)));
        if (parser.isSet("help")) {
            printLine("truestep " + command.usage() + "\n" + command.summary + "\n");
            QList<QStringList> rows;
            for (const QCommandLineOption& option : optionsOf(command))
                rows.append({"  --" + option.names().last() + " " + option.valueName(), option.description()});
            printTable(rows);
            return Done;
        }
        if (command.takesSettings && !parser.unknownOptionNames().isEmpty())
            findSetting(parser.unknownOptionNames().first().toStdString());
        const QStringList operands = parser.positionalArguments();
        if (!parsed || operands.size() < command.fewest || operands.size() > command.most)
            throw badInput(
                Message::tr("%1 Use it as: truestep %2")
                    .arg((parsed ? tr("The arguments do not fit the command.") : parser.errorText()).toStdString())
                    .arg(command.usage().toStdString()));
        return command.run({parser, operands, Home::fromEnvironment(), parser.isSet("json"), draw});
    }
};

} // namespace

RunLog Invocation::openLog() const
{
    RunLog log(home);
    log.noticeInterrupted();
    log.backUpChanged();
    return log;
}

std::int64_t Invocation::count(const char* option, std::int64_t least) const
{
    bool valid = false;
    const std::int64_t value = options.value(option).toLongLong(&valid);
    if (!valid || value < least)
        throw badInput(Message::tr("--%1 is \"%2\". Give a whole number, at least %3.")
                           .arg(option)
                           .arg(options.value(option).toStdString())
                           .arg(least));
    return value;
}

int runCommandLine(const QStringList& arguments, const FigureDrawer& draw)
{
    try {
        return CommandLine::run(arguments, draw);
    } catch (const Cancelled&) {
        return Interrupted;
    } catch (const std::exception&) {
        const Error error = currentError();
        printError(error.what());
        if (arguments.contains("--json") && std::ferror(stdout) == 0)
            std::puts(jsonText({{"error", error.what()}}, 2).c_str());
        return error.kind() == Error::Kind::BadInput ? BadInput : Failed;
    }
}

} // namespace truestep
