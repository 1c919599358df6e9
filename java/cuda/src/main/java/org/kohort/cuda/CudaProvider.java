package org.kohort.cuda;

import java.util.ArrayList;
import java.util.List;
import org.kohort.compute.Backend;
import org.kohort.compute.BackendProvider;
import org.kohort.gpu.GpuBackend;
import org.kohort.gpu.Natives;
import org.kohort.gpu.PortableSearch;
import org.kohort.gpu.SearchKind;
import org.kohort.gpu.SplitKind;
import org.kohort.gpu.TensorKind;

/** Provides {@code cuda}, on the first device that the driver shows. */
public final class CudaProvider implements BackendProvider {
  /**
   * Starting a device can take a second. A core does this in 3 s if it can skip nothing, and in 0.6
   * s on typical data.
   */
  private static final double SMALLEST_JOB = 3e11;

  @Override
  public String name() {
    return "cuda";
  }

  @Override
  public int rank() {
    return 20;
  }

  @Override
  public double smallestWorthwhileJob() {
    return SMALLEST_JOB;
  }

  @Override
  public Backend open(int threads) {
    DriverProbe.requireDevice();
    Natives.load("JCuda", "jcuda.driver.JCudaDriver");
    CudaDevice device = CudaDevice.open();
    var kinds = new ArrayList<SearchKind>();
    kinds.addAll(List.of(SplitKind.through(device.blas().orElseThrow()), SplitKind.OWN));
    if (device.hasTensorCores()) {
      kinds.addAll(List.of(TensorKind.PRUNED, TensorKind.PLAIN));
    }
    kinds.add(PortableSearch.KIND);
    return new GpuBackend(device, kinds, threads);
  }
}
