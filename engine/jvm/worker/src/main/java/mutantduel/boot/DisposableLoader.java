package mutantduel.boot;

/** Marks a class loader whose classes last for one run. */
public interface DisposableLoader {}
