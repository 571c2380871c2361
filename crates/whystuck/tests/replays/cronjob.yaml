evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:54Z"
      finalizerManagers:
        batch.kubernetes.io/job-tracking: kube-controller-manager
      finalizers:
      - batch.kubernetes.io/job-tracking
      generateName: report-1-
      labels:
        batch.kubernetes.io/controller-uid: 00000002-0000-4000-8000-000000000002
        batch.kubernetes.io/job-name: report-1
        controller-uid: 00000002-0000-4000-8000-000000000002
        job-name: report-1
      name: report-1-nh49v
      namespace: cronjob
      ownerReferences:
      - apiVersion: batch/v1
        blockOwnerDeletion: true
        controller: true
        kind: Job
        name: report-1
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: report
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-wfj96
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: OnFailure
      serviceAccountName: default
      terminationGracePeriodSeconds: 30
      volumes:
      - name: kube-api-access-wfj96
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:15Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:57Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:15Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:15Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:56Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://0e3745ca46389cf907444cf2b52b4e647a72c4dd92aa580382dae811ab2f9f78
        image: lab.test/busybox:1
        name: report
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: CronJob.batch
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:31Z"
      finalizerManagers: {}
      labels: {}
      name: report
      namespace: cronjob
      uid: 00000012-0000-4000-8000-000000000012
    spec:
      suspend: false
      template:
        metadata:
          labels: {}
        spec:
          hostNetwork: false
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 0
  - detail: full
    kind: Job.batch
    metadata:
      annotations:
        cronjob.kubernetes.io/instantiate: (withheld)
      creationTimestamp: "2025-01-01T11:57:47Z"
      finalizerManagers: {}
      labels:
        batch.kubernetes.io/controller-uid: 00000002-0000-4000-8000-000000000002
        batch.kubernetes.io/job-name: report-1
        controller-uid: 00000002-0000-4000-8000-000000000002
        job-name: report-1
      name: report-1
      namespace: cronjob
      ownerReferences:
      - apiVersion: batch/v1
        blockOwnerDeletion: false
        controller: true
        kind: CronJob
        name: report
        uid: 00000012-0000-4000-8000-000000000012
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      backoffLimit: 6
      suspend: false
      template:
        metadata:
          labels:
            batch.kubernetes.io/controller-uid: 00000002-0000-4000-8000-000000000002
            batch.kubernetes.io/job-name: report-1
            controller-uid: 00000002-0000-4000-8000-000000000002
            job-name: report-1
        spec:
          containers:
          - image: lab.test/busybox:1
            name: report
          hostNetwork: false
          restartPolicy: OnFailure
          terminationGracePeriodSeconds: 30
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 0
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: report-1-nh49v
      namespace: cronjob
time: "2025-01-01T12:00:00.144397418Z"
