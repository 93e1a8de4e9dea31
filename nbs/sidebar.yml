# Each tab of the top bar has its own sidebar.
website:
  sidebar:
    - title: Course
      style: floating
      collapse-level: 1
      contents:
        - section: I · Kernels
          contents:
            - course/00_notation.ipynb
            - course/01_kernels.ipynb
            - course/02_mean_embeddings.ipynb
            - course/03_operators.ipynb
        - section: II · Two samples
          contents:
            - course/04_mmd.ipynb
            - course/05_metric.ipynb
            - course/06_pvalues.ipynb
            - course/07_power.ipynb
            - course/08_mmd_thresholds.ipynb
            - course/09_limit_laws.ipynb
            - course/10_mmd_experiments.ipynb
        - section: III · Independence
          contents:
            - course/11_hsic.ipynb
            - course/12_hsic_thresholds.ipynb
            - course/13_binning.ipynb
            - course/14_ica.ipynb
            - course/15_ica_benchmark.ipynb
        - section: IV · Gaussian data
          contents:
            - course/16_gaussian_elements.ipynb
            - course/17_lmmd.ipynb
            - course/18_type_two_error.ipynb
            - course/19_rotation_test.ipynb
            - course/20_lmmd_experiments.ipynb
            - course/21_two_sample_lmmd.ipynb
        - section: V · Fast and powerful
          contents:
            - course/22_why_fast.ipynb
            - course/23_features.ipynb
            - course/24_combining.ipynb
            - course/25_choosing_kernels.ipynb
            - course/26_default_kernels.ipynb
            - course/27_table_faults.ipynb
            - course/28_default_weights.ipynb
            - course/29_normality.ipynb
            - course/30_rounding.ipynb
        - section: VI · Effects and designs
          contents:
            - course/31_effects.ipynb
            - course/32_intervals.ipynb
            - course/33_dependent_rows.ipynb
            - course/34_pairs.ipynb
            - course/35_weights_and_covariates.ipynb
        - section: VII · More questions
          contents:
            - course/36_k_samples.ipynb
            - course/37_joint_independence.ipynb
            - course/38_distances.ipynb
            - course/39_conditional_embeddings.ipynb
            - course/40_conditional_independence.ipynb
            - course/41_goodness_of_fit.ipynb
            - course/42_sample_size.ipynb
        - section: VIII · Three jobs
          contents:
            - course/43_monitoring.ipynb
            - course/44_screening.ipynb
            - course/45_comparing_models.ipynb
        - course/46_errata.ipynb
        - bibliography.ipynb
    - title: Guides
      contents:
        - guides/01_which_test.ipynb
        - guides/02_drift.ipynb
        - guides/03_dependence.ipynb
        - guides/04_generative.ipynb
        - guides/07_study.ipynb
        - guides/08_monitoring.ipynb
        - guides/05_data_and_limits.ipynb
        - guides/06_contributing.ipynb
    - title: Benchmarks
      contents:
        - auto: benchmarks/*.ipynb
    - title: Reference
      contents:
        - { text: All names, href: reference.ipynb }
        - auto: reference/*.qmd
    - title: Appendix
      collapse-level: 1
      contents:
        - tour.ipynb
        - section: Read
          contents: data/*.ipynb
        - section: Fit
          contents: kernels/*.ipynb
        - section: Sum
          contents: sums/*.ipynb
        - section: From sums to statistics
          contents: statistics/*.ipynb
        - section: Calibrate
          contents: resampling/*.ipynb
        - section: Report
          contents: results/*.ipynb
        - section: The public calls
          contents: api/*.ipynb
        - section: Checks
          contents: checks/*.ipynb
        - experiments.ipynb
        - exercises.ipynb
