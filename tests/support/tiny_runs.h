#pragma once

#include "tests/support/program.h"

#include <csignal>

namespace truestep {

/// For suites that train a model of a few thousand weights, and see it only as a user does: through the commands, the
/// files and the log's views.
class TinyRunsTest : public ProgramTest {
protected:
    QString path(const std::string& name) const { return text(m_scratch->path(name)); }
    fs::path runFolder(RunId id) const { return home().runFolder(id); }
    static Home home() { return Home::fromEnvironment(); }

    void writeInputs() const
    {
        const Json config{{"model_type", "bert"},         {"vocab_size", 1000},       {"hidden_size", 8},
                          {"num_hidden_layers", 1},       {"num_attention_heads", 1}, {"intermediate_size", 16},
                          {"max_position_embeddings", 16}};
        m_scratch->write("tiny/config.json", config.dump());
        m_scratch->write("tiny/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/uncased.json")));
        std::string rows = "text,label,other\n";
        for (char letter = 'a'; letter < 'q'; ++letter)
            rows += std::string{letter, ' ', letter % 2 == 0 ? 'x' : 'y'} + (letter % 2 == 0 ? ",even," : ",odd,") +
                    (letter < 'h' ? "early\n" : "late\n");
        m_scratch->write("train.csv", rows);
        // One label is wrong, so the loss falls and then rises.
        m_scratch->write("eval.csv", "text,label,other\nq x,even,late\nr y,odd,late\ns x,even,early\nt y,even,late\n");
    }

    QStringList training(const QString& more = {}) const
    {
        return QStringList{"train",           "--model",     path("tiny"),    "--train_file",
                           path("train.csv"), "--eval_file", path("eval.csv")} +
               QProcess::splitCommand(
                   "--preset trainer --from_scratch --precision fp32 --learning_rate 0.02 --max_steps 60 "
                   "--eval_steps 5 --batch_size 4 " +
                   more);
    }
    QStringList adapting(const fs::path& base, const QString& more = {}) const
    {
        return training("--from_scratch false --lora_rank 2 " + more) + QStringList{"--model", text(base)};
    }

    static void succeed(const QStringList& arguments)
    {
        const Result result = run(arguments);
        QVERIFY2(result.status == 0, qPrintable(arguments.join(' ') + "\n" + result.errors));
    }
    static void refuse(const QStringList& arguments, const char* reason)
    {
        const Result result = run(arguments);
        QVERIFY2(result.status > 0 && result.errors.contains(reason),
                 qPrintable(arguments.join(' ') + "\n" + result.errors));
    }
    static Json shown(RunId id) { return run({"show", QString::number(id), "--json"}).json(); }

    /// NaN if it was not logged.
    static double metricAt(const Json& run, const char* name, std::int64_t step)
    {
        for (const Json& metric : run["metrics"]) {
            if (metric["name"] == name && metric["step"] == step)
                return metric["value"];
        }
        return qQNaN();
    }
    static std::int64_t bestStepOf(const Json& run)
    {
        std::int64_t best = 0;
        for (const Json& metric : run["metrics"])
            best = metric["name"] == "best/step" ? metric["value"].get<std::int64_t>() : best;
        return best;
    }

    /// The evaluation loss that these answers to eval.csv have. No two steps share it, so it tells whose they are.
    static double lossOf(const std::vector<Json>& answers)
    {
        double sum = 0;
        for (size_t row = 0; row < answers.size(); ++row) {
            const std::vector<double> logits = answers[row]["logits"][0];
            sum += std::log(std::exp(logits[0]) + std::exp(logits[1])) - logits[row == 1 ? 1 : 0];
        }
        return answers.size() == 4 ? sum / 4 : qQNaN();
    }
    std::vector<Json> predictions(RunId id) const
    {
        std::vector<Json> answers;
        const Result result = run({"predict", QString::number(id), path("eval.csv"), "--logits"});
        for (const QString& line : result.output.split('\n', Qt::SkipEmptyParts))
            answers.push_back(Json::parse(line.toStdString()));
        if (result.status != 0)
            qWarning("%s", qPrintable(result.errors));
        return answers;
    }
    static bool isClose(double actual, double expected)
    {
        return std::abs(actual - expected) < 1e-5 * std::max(expected, 1.0);
    }

    static std::int64_t loggedSteps(RunId id)
    {
        try {
            return fs::exists(home().log())
                       ? Database(home().log()).number("SELECT max(step) FROM steps WHERE run_id = ?", id)
                       : 0;
        } catch (const Error&) {
            return 0; // It has no tables yet.
        }
    }
    static void awaitSteps(RunId id, std::int64_t steps)
    {
        QVERIFY(QTest::qWaitFor([&] { return loggedSteps(id) >= steps; }, patience));
    }
    static void signalWorkers(int signal)
    {
        for (const qint64 worker : workersOf(home()))
            ::kill(static_cast<pid_t>(worker), signal);
    }
    static void pauseAfter(const QStringList& arguments, RunId id, std::int64_t steps)
    {
        QProcess process;
        start(process, arguments);
        awaitSteps(id, steps);
        process.terminate();
        QCOMPARE(finish(process).status, 130);
    }

    void moveHome(const std::string& name) const
    {
        fs::rename(home().root, m_scratch->path(name));
        qputenv("TRUESTEP_HOME", m_scratch->path(name).c_str());
    }
};

} // namespace truestep
