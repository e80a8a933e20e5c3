package mutantduel.worker;

import org.mockito.Answers;
import org.mockito.internal.creation.bytebuddy.ByteBuddyMockMaker;
import org.mockito.invocation.MockHandler;
import org.mockito.mock.MockCreationSettings;
import org.mockito.plugins.MockMaker;

/** Mockito's usual mock maker, but one for each run. It also notes what was mocked, for the rule against spies. */
public final class RunMockMaker implements MockMaker {
    private final MockMaker stateless = new ByteBuddyMockMaker();

    @Override
    @SuppressWarnings("rawtypes") // as in the interface
    public <T> T createMock(MockCreationSettings<T> settings, MockHandler handler) {
        RunLoader run = (RunLoader)Thread.currentThread().getContextClassLoader();
        boolean real = settings.getSpiedInstance() != null || settings.getDefaultAnswer() == Answers.CALLS_REAL_METHODS;
        for (Class<?> type = settings.getTypeToMock(); type != null && type.getClassLoader() == run;
             type = type.getSuperclass()) {
            run.mocks.add(new RunLoader.Mock(type.getName(), real, run.testLine(new Throwable().getStackTrace())));
        }
        if (run.mockMaker == null) {
            run.mockMaker = new ByteBuddyMockMaker();
        }
        return run.mockMaker.createMock(settings, handler);
    }

    @Override
    public MockHandler<?> getHandler(Object mock) {
        return stateless.getHandler(mock);
    }

    @Override
    @SuppressWarnings("rawtypes") // as in the interface
    public void resetMock(Object mock, MockHandler handler, MockCreationSettings settings) {
        stateless.resetMock(mock, handler, settings);
    }

    @Override
    public TypeMockability isTypeMockable(Class<?> type) {
        return stateless.isTypeMockable(type);
    }
}
