package gradertests;

import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** For JUnit 3 and 4. */
final class Runner extends RunListener {
    private boolean isInTest;
    private String outcome;
    private Throwable error;

    static void run(Class<?>[] classes) {
        JUnitCore core = new JUnitCore();
        core.addListener(new Runner());
        core.run(Request.classes(classes).filterWith(new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                if (test.getMethodName() != null) {
                    return GraderTests.isWanted(nameOf(test));
                }
                return test.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
                return "the check's tests";
            }
        }));
    }

    private static String nameOf(Description test) {
        return GraderTests.nameOf(test.getClassName(), test.getMethodName());
    }

    @Override
    public void testStarted(Description test) {
        String variant = test.getMethodName().replaceAll("^[^\\[]*\\[?|\\]$", "");
        GraderTests.started(nameOf(test), variant);
        isInTest = true;
        outcome = "passed";
        error = null;
    }

    @Override
    public void testFailure(Failure failure) {
        if (!isInTest) {
            GraderTests.unloaded(failure.getException());
        } else if (error == null) {
            outcome = "failed";
            error = failure.getException();
        }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        outcome = "skipped";
        error = failure.getException();
    }

    @Override
    public void testFinished(Description test) {
        isInTest = false;
        GraderTests.finished(outcome, error);
    }
}
