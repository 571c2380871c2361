evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:08Z"
      finalizerManagers:
        batch.kubernetes.io/job-tracking: kube-controller-manager
      finalizers:
      - batch.kubernetes.io/job-tracking
      generateName: migrations-
      labels:
        batch.kubernetes.io/controller-uid: 00000002-0000-4000-8000-000000000002
        batch.kubernetes.io/job-name: migrations
        controller-uid: 00000002-0000-4000-8000-000000000002
        job-name: migrations
      name: migrations-jjj64
      namespace: job-respawn
      ownerReferences:
      - apiVersion: batch/v1
        blockOwnerDeletion: true
        controller: true
        kind: Job
        name: migrations
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-wwc25
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: OnFailure
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-wwc25
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:26Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:10Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:26Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:26Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:09Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://765888c90ab9d0f554e123f9091f523b2dc2ea8711bfeb3a5186eca99e4af2af
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Job.batch
    metadata:
      annotations:
        meta.helm.sh/release-name: gitlab
        meta.helm.sh/release-namespace: job-respawn
      creationTimestamp: "2025-01-01T11:58:03Z"
      finalizerManagers: {}
      labels:
        app.kubernetes.io/managed-by: Helm
      name: migrations
      namespace: job-respawn
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      backoffLimit: 1000
      suspend: false
      template:
        metadata:
          labels:
            batch.kubernetes.io/controller-uid: 00000002-0000-4000-8000-000000000002
            batch.kubernetes.io/job-name: migrations
            controller-uid: 00000002-0000-4000-8000-000000000002
            job-name: migrations
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: OnFailure
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 0
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: migrations-jjj64
      namespace: job-respawn
time: "2025-01-01T12:00:00.438256202Z"
