#include <QPushButton>

#include "core/train/config_file.h"
#include "core/train/presets.h"
#include "core/train/trainings.h"
#include "tests/ui/support/train_window.h"

using namespace li4;
using test::TrainWindow;

namespace {

/// As the command line does, without the window's knowing.
void train(ModelLibrary& library, const Plan& plan) {
    execute(library, book(library, plan, loadTrainingRows(library.workspace(), plan, {}), {}), {});
}

Plan smallPlan(const TrainWindow& app, const std::string& name, int seed) {
    Plan plan = presetPlan("quick", {});
    plan.name = name;
    plan.train = app.writeClaims("claims.csv");
    plan.recipe.seed = seed;
    return plan;
}

}  // namespace

class RunsTest : public QObject {
    Q_OBJECT

private slots:
    void runsFromElsewhereAreSortedOverlaidAveragedAndDeleted() {
        const TrainWindow app;
        train(app.context().models(), smallPlan(app, "ten", 10));
        train(app.context().models(), smallPlan(app, "nine", 9));
        train(app.context().models(), smallPlan(app, "ten again", 10));
        app.tick("ten");
        app.select("nine");
        QTRY_COMPARE(app.cell("nine", "State"), "Finished");
        const std::vector<ui::Series>& losses = app.plot("Training loss").series;
        QTRY_COMPARE(losses.size(), 2U);
        for (const ui::Series& line : losses) {
            const Run run = app.store().get(line.name.toStdString()).runs.at(0);
            QCOMPARE(line.points.back().y, app.store().curve(run).back().loss);
        }
        app.click("Untick all");
        QTRY_COMPARE(losses.size(), 1U);

        auto* table = app.find<QTableView>("Runs");
        constexpr int seedColumn = 6;
        table->sortByColumn(seedColumn, Qt::DescendingOrder);
        QCOMPARE(table->model()->index(0, seedColumn).data(), "10");
        app.showTab("Means over seeds");
        QTRY_COMPARE(app.cell("ten", "Seeds", "Means over seeds"), "2");

        app.click("Delete…");
        app.click("Delete");
        QTRY_COMPARE(app.cell("ten", "Seeds", "Means over seeds"), "1");
        QCOMPARE(table->model()->rowCount(), 2);
        QVERIFY(app.context().models().has("nine"));

        app.select("ten");
        QVERIFY(app.find("Use in Check")->isEnabled());
        std::filesystem::remove_all(app.context().models().folderOf("ten"));
        emit app.context().modelsChanged();
        QVERIFY(!app.find("Use in Check")->isEnabled());
    }

    void aDivergedRunSaysWhy() {
        const TrainWindow app;
        Plan plan = smallPlan(app, "wild", 1);
        plan.frozen = false;
        plan.recipe.epochs = 30;
        plan.recipe.encoderRate = plan.recipe.headRate = 1e6;
        train(app.context().models(), plan);
        QTRY_COMPARE(app.cell("wild", "State"), "Failed");
        QVERIFY(app.shows("Lower the learning rate"));
        QVERIFY(!app.find("Resume")->isEnabled());
    }

    void aSavedRunIsTrainedElsewhereAndImportedWithItsCurve() {
        const TrainWindow app;
        train(app.context().models(), smallPlan(app, "here", 1));
        app.select("here");
        app.click("Save as config…");
        const std::filesystem::path config = app.files().path() / "plan.json";
        app.pickFile(config);
        QTRY_VERIFY(app.shows("li4 train --config plan.json"));

        ModelLibrary cluster(Workspace(app.files().path() / "cluster"), app.context().models().device());
        Plan plan = readConfigFile(config, cluster.device());
        plan.name = "there";
        train(cluster, plan);
        QVERIFY(app.drop(cluster.workspace().root()));
        QTRY_VERIFY(app.shows("Runs imported: 1"));
        app.select("there");
        QVERIFY(!app.cell("there", "Dev").isEmpty());
        QCOMPARE(app.cell("there", "Dev"), app.cell("here", "Dev"));
        const std::vector<ui::Series>& losses = app.plot("Training loss").series;
        QTRY_VERIFY(losses.size() == 1 && losses[0].name == "there" && !losses[0].points.empty());

        app.click("Import runs…");
        app.pickFile(app.files().path() / "hub");
        QTRY_VERIFY(app.shows((app.files().path() / "hub").c_str()));
    }
};

LI4_UI_TEST(RunsTest);

#include "runs_test.moc"
