evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:13Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers:
        backup.example.com/snapshot: backup-operator
      finalizers:
      - backup.example.com/snapshot
      labels: {}
      lastReconciled: "2025-01-01T11:58:11Z"
      name: db
      namespace: finalizer
      uid: 00000011-0000-4000-8000-000000000011
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-g9kvk
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-g9kvk
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:14Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:58:18Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:14Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:14Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:58:17Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://14ba01f0772861584276c2f9760b89f911b1842875971a4f5562c882e89de2bf
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:09Z"
      phase: Failed
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:57:47Z"
      finalizerManagers: {}
      labels:
        app: backup-operator
      name: backup-operator
      namespace: finalizer
      uid: 00000078-0000-4000-8000-000000000078
    spec:
      replicas: 0
      suspend: false
      template:
        metadata:
          labels:
            app: backup-operator
        spec:
          containers:
          - image: lab.test/busybox:1
            name: busybox
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:06Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:57:57Z"
        message: ReplicaSet "backup-operator-7cddb769f4" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 0
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: finalizer
time: "2025-01-01T12:00:00.085425212Z"
