package gradertests;

import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** For JUnit 5. */
final class Runner implements TestExecutionListener {
    static void run(Class<?>[] classes) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (Class<?> tests : classes) {
            request.selectors(DiscoverySelectors.selectClass(tests));
        }
        PostDiscoveryFilter wanted = test ->
                FilterResult.includedIf(GraderTests.isWanted(nameOf(test.getSource().orElse(null))));
        // The grader limits CPU time, which a busy machine does not change.
        request.filters(wanted).configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
        LauncherFactory.create().execute(request.build(), new Runner());
    }

    private static String nameOf(TestSource source) {
        return source instanceof MethodSource method
                ? GraderTests.nameOf(method.getClassName(), method.getMethodName()) : "?";
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            boolean isVariant = test.getUniqueId().contains(":#");
            GraderTests.started(nameOf(test.getSource().orElse(null)), isVariant ? test.getDisplayName() : "");
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable error = result.getThrowable().orElse(null);
        boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
        if (test.isTest()) {
            GraderTests.finished(failed ? "failed" : error == null ? "passed" : "skipped", error);
        } else if (failed) {
            GraderTests.unloaded(error);
        }
    }
}
